package flag

import "time"

// Each type of flag is defined in four ways: on a set or on CommandLine, and with a variable or without.

func (f *FlagSet) BoolVar(p *bool, name string, value bool, usage string) {
	define(f, f.host().Bool, p, name, value, usage)
}

func (f *FlagSet) Bool(name string, value bool, usage string) *bool {
	return define(f, f.host().Bool, new(bool), name, value, usage)
}

func BoolVar(p *bool, name string, value bool, usage string) {
	CommandLine.BoolVar(p, name, value, usage)
}
func Bool(name string, value bool, usage string) *bool { return CommandLine.Bool(name, value, usage) }

func (f *FlagSet) DurationVar(p *time.Duration, name string, value time.Duration, usage string) {
	define(f, f.host().Duration, p, name, value, usage)
}

func (f *FlagSet) Duration(name string, value time.Duration, usage string) *time.Duration {
	return define(f, f.host().Duration, new(time.Duration), name, value, usage)
}

func DurationVar(p *time.Duration, name string, value time.Duration, usage string) {
	CommandLine.DurationVar(p, name, value, usage)
}
func Duration(name string, value time.Duration, usage string) *time.Duration {
	return CommandLine.Duration(name, value, usage)
}

func (f *FlagSet) Float64Var(p *float64, name string, value float64, usage string) {
	define(f, f.host().Float64, p, name, value, usage)
}

func (f *FlagSet) Float64(name string, value float64, usage string) *float64 {
	return define(f, f.host().Float64, new(float64), name, value, usage)
}

func Float64Var(p *float64, name string, value float64, usage string) {
	CommandLine.Float64Var(p, name, value, usage)
}
func Float64(name string, value float64, usage string) *float64 {
	return CommandLine.Float64(name, value, usage)
}

func (f *FlagSet) IntVar(p *int, name string, value int, usage string) {
	define(f, f.host().Int, p, name, value, usage)
}

func (f *FlagSet) Int(name string, value int, usage string) *int {
	return define(f, f.host().Int, new(int), name, value, usage)
}

func IntVar(p *int, name string, value int, usage string) { CommandLine.IntVar(p, name, value, usage) }
func Int(name string, value int, usage string) *int       { return CommandLine.Int(name, value, usage) }

func (f *FlagSet) Int64Var(p *int64, name string, value int64, usage string) {
	define(f, f.host().Int64, p, name, value, usage)
}

func (f *FlagSet) Int64(name string, value int64, usage string) *int64 {
	return define(f, f.host().Int64, new(int64), name, value, usage)
}

func Int64Var(p *int64, name string, value int64, usage string) {
	CommandLine.Int64Var(p, name, value, usage)
}
func Int64(name string, value int64, usage string) *int64 {
	return CommandLine.Int64(name, value, usage)
}

func (f *FlagSet) StringVar(p *string, name string, value string, usage string) {
	define(f, f.host().String, p, name, value, usage)
}

func (f *FlagSet) String(name string, value string, usage string) *string {
	return define(f, f.host().String, new(string), name, value, usage)
}

func StringVar(p *string, name string, value string, usage string) {
	CommandLine.StringVar(p, name, value, usage)
}
func String(name string, value string, usage string) *string {
	return CommandLine.String(name, value, usage)
}

func (f *FlagSet) UintVar(p *uint, name string, value uint, usage string) {
	define(f, f.host().Uint, p, name, value, usage)
}

func (f *FlagSet) Uint(name string, value uint, usage string) *uint {
	return define(f, f.host().Uint, new(uint), name, value, usage)
}

func UintVar(p *uint, name string, value uint, usage string) {
	CommandLine.UintVar(p, name, value, usage)
}
func Uint(name string, value uint, usage string) *uint { return CommandLine.Uint(name, value, usage) }

func (f *FlagSet) Uint64Var(p *uint64, name string, value uint64, usage string) {
	define(f, f.host().Uint64, p, name, value, usage)
}

func (f *FlagSet) Uint64(name string, value uint64, usage string) *uint64 {
	return define(f, f.host().Uint64, new(uint64), name, value, usage)
}

func Uint64Var(p *uint64, name string, value uint64, usage string) {
	CommandLine.Uint64Var(p, name, value, usage)
}
func Uint64(name string, value uint64, usage string) *uint64 {
	return CommandLine.Uint64(name, value, usage)
}
