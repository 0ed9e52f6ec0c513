// Package time has the machine's virtual clock.
// The local zone is UTC on every machine.
package time

var (
	UTC   = utc()
	Local = FixedZone("UTC", 0)
)

func Now() Time                 { return Unix(0, now()) }
func Since(t Time) Duration     { return Now().Sub(t) }
func Until(t Time) Duration     { return t.Sub(Now()) }
func Unix(sec, nsec int64) Time { return _Unix(sec, nsec).Local() }
func UnixMilli(msec int64) Time { return _UnixMilli(msec).Local() }
func UnixMicro(usec int64) Time { return _UnixMicro(usec).Local() }
func (t Time) Local() Time      { return t.In(Local) }

func Parse(layout, value string) (Time, error) { return ParseInLocation(layout, value, UTC) }

func utc() *Location
func now() int64
func Sleep(d Duration)
