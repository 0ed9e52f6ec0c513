// Package context cancels through channels, and keeps its deadlines on the case's clock.
package context

import (
	"errors"
	"time"
)

type Context interface {
	Deadline() (deadline time.Time, ok bool)
	Done() <-chan struct{}
	Err() error
	Value(key any) any
}

var (
	Canceled               = errors.New("context canceled")
	DeadlineExceeded error = deadlineExceededError{}
)

type deadlineExceededError struct{}

func (deadlineExceededError) Error() string   { return "context deadline exceeded" }
func (deadlineExceededError) Temporary() bool { return true }
func (deadlineExceededError) Timeout() bool   { return true }

// An endless context is never cancelled. It has the values of its parent, if it has one.
type endless struct {
	name   string
	parent Context
}

func Background() Context { return endless{name: "context.Background"} }
func TODO() Context       { return endless{name: "context.TODO"} }

func WithoutCancel(parent Context) Context { return endless{".WithoutCancel", checked(parent)} }

func checked(parent Context) Context {
	if parent == nil {
		panic("cannot create context from nil parent")
	}
	return parent
}

func (endless) Deadline() (deadline time.Time, ok bool) { return deadline, false }
func (endless) Done() <-chan struct{}                   { return nil }
func (endless) Err() error                              { return nil }

func (c endless) Value(key any) any {
	if c.parent == nil || key == (nearestCancellable{}) {
		return nil
	}
	return c.parent.Value(key)
}

func (c endless) String() string {
	if c.parent == nil {
		return c.name
	}
	return describe(c.parent) + c.name
}

type valued struct {
	Context
	key, value any
}

func WithValue(parent Context, key, val any) Context {
	switch checked(parent); {
	case key == nil:
		panic("nil key")
	case !isComparable(key):
		panic("key is not comparable")
	}
	return &valued{parent, key, val}
}

func (c *valued) Value(key any) any {
	if key == c.key {
		return c.value
	}
	return c.Context.Value(key)
}

func (c *valued) String() string {
	return describe(c.Context) + ".WithValue(" + describe(c.key) + ", " + describe(c.value) + ")"
}

func describe(v any) string {
	switch v := v.(type) {
	case nil:
		return "<nil>"
	case string:
		return v
	case interface{ String() string }:
		return v.String()
	}
	return typeName(v)
}

func isComparable(v any) bool
func typeName(v any) string
