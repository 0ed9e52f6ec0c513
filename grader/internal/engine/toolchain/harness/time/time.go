// Package time is what a student may use of time, with the case's clock.
package time

import (
	"time"

	"github.com/bareme/bareme/grader/internal/engine/toolchain/harness"
	"github.com/bareme/bareme/grader/internal/world"
)

// Local is a variable of its own, so each function that reads the real one sets it first.
var Local *Location

func init() {
	utc := time.FixedZone("UTC", 0)
	world.AtStart(func() { Local, time.Local = utc, utc })
}

func Now() Time                 { time.Local = Local; return harness.Now() }
func Unix(sec, nsec int64) Time { time.Local = Local; return time.Unix(sec, nsec) }
func UnixMicro(usec int64) Time { time.Local = Local; return time.UnixMicro(usec) }
func UnixMilli(msec int64) Time { time.Local = Local; return time.UnixMilli(msec) }

func Sleep(d Duration)      { harness.Sleep(d) }
func Since(t Time) Duration { return Now().Sub(t) }
func Until(t Time) Duration { return t.Sub(Now()) }

type (
	Duration   = time.Duration
	Location   = time.Location
	Month      = time.Month
	ParseError = time.ParseError
	Ticker     = time.Ticker
	Time       = time.Time
	Timer      = time.Timer
	Weekday    = time.Weekday
)

var (
	Date            = time.Date
	FixedZone       = time.FixedZone
	Parse           = time.Parse
	ParseDuration   = time.ParseDuration
	ParseInLocation = time.ParseInLocation
	UTC             = time.UTC
)

// These let the whole program compile. A call that reaches one is run by the interpreter.
var (
	After     = time.After
	AfterFunc = time.AfterFunc
	NewTicker = time.NewTicker
	NewTimer  = time.NewTimer
	Tick      = time.Tick
)

const (
	ANSIC       = time.ANSIC
	April       = time.April
	August      = time.August
	DateOnly    = time.DateOnly
	DateTime    = time.DateTime
	December    = time.December
	February    = time.February
	Friday      = time.Friday
	Hour        = time.Hour
	January     = time.January
	July        = time.July
	June        = time.June
	Kitchen     = time.Kitchen
	Layout      = time.Layout
	March       = time.March
	May         = time.May
	Microsecond = time.Microsecond
	Millisecond = time.Millisecond
	Minute      = time.Minute
	Monday      = time.Monday
	Nanosecond  = time.Nanosecond
	November    = time.November
	October     = time.October
	RFC1123     = time.RFC1123
	RFC1123Z    = time.RFC1123Z
	RFC3339     = time.RFC3339
	RFC3339Nano = time.RFC3339Nano
	RFC822      = time.RFC822
	RFC822Z     = time.RFC822Z
	RFC850      = time.RFC850
	RubyDate    = time.RubyDate
	Saturday    = time.Saturday
	Second      = time.Second
	September   = time.September
	Stamp       = time.Stamp
	StampMicro  = time.StampMicro
	StampMilli  = time.StampMilli
	StampNano   = time.StampNano
	Sunday      = time.Sunday
	Thursday    = time.Thursday
	TimeOnly    = time.TimeOnly
	Tuesday     = time.Tuesday
	UnixDate    = time.UnixDate
	Wednesday   = time.Wednesday
)
