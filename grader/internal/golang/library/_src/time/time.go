// Package time has a clock of its own, seeded for each case, and no timers.
// The local zone is UTC on every machine.
package time

var (
	UTC   = utc()
	Local = FixedZone("UTC", 0)
	clock = start() // in nanoseconds since 1970
)

func Now() Time                 { clock = tick(clock); return Unix(0, clock) }
func Sleep(d Duration)          { clock += min(max(int64(d), 0), 1<<63-1-clock) }
func Since(t Time) Duration     { return Now().Sub(t) }
func Until(t Time) Duration     { return t.Sub(Now()) }
func Unix(sec, nsec int64) Time { return _Unix(sec, nsec).Local() }
func UnixMilli(msec int64) Time { return _UnixMilli(msec).Local() }
func UnixMicro(usec int64) Time { return _UnixMicro(usec).Local() }
func (t Time) Local() Time      { return t.In(Local) }

func Parse(layout, value string) (Time, error) { return ParseInLocation(layout, value, UTC) }

func utc() *Location
func start() int64
func tick(clock int64) int64
