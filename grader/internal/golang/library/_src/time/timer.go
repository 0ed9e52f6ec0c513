package time

import "internal/scheduler"

type Timer struct {
	C    <-chan Time
	host *scheduler.Timer
}

func NewTimer(d Duration) *Timer {
	c := make(chan Time, 1)
	t := &Timer{c, channelTimer(c, Local)}
	t.Reset(d)
	return t
}

func AfterFunc(d Duration, f func()) *Timer {
	t := &Timer{host: scheduler.FuncTimer(f, true)}
	t.Reset(d)
	return t
}

func After(d Duration) <-chan Time { return NewTimer(d).C }

func (t *Timer) Reset(d Duration) bool {
	if t.host == nil {
		panic("time: Reset called on uninitialized Timer")
	}
	return scheduler.ResetTimer(t.host, int64(d), 0)
}

func (t *Timer) Stop() bool {
	if t.host == nil {
		panic("time: Stop called on uninitialized Timer")
	}
	return scheduler.StopTimer(t.host)
}

type Ticker struct {
	C    <-chan Time
	host *scheduler.Timer
}

func NewTicker(d Duration) *Ticker {
	if d <= 0 {
		panic("non-positive interval for NewTicker")
	}
	c := make(chan Time, 1)
	t := &Ticker{c, channelTimer(c, Local)}
	t.Reset(d)
	return t
}

func Tick(d Duration) <-chan Time {
	if d <= 0 {
		return nil
	}
	return NewTicker(d).C
}

func (t *Ticker) Reset(d Duration) {
	if d <= 0 {
		panic("non-positive interval for Ticker.Reset")
	}
	if t.host == nil {
		panic("time: Reset called on uninitialized Ticker")
	}
	scheduler.ResetTimer(t.host, int64(d), int64(d))
}

func (t *Ticker) Stop() {
	if t.host != nil {
		scheduler.StopTimer(t.host)
	}
}

func channelTimer(c chan Time, zone *Location) *scheduler.Timer
