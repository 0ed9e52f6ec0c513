// Package host holds the hand-written natives: those that need the machine, and
// those that stand between a program's functions and the real packages' interfaces.
package host

import (
	"bytes"
	"errors"
	"go/token"
	"math/rand/v2"
	"sort"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/bareme/bareme/grader/internal/golang/library/format"
	"github.com/bareme/bareme/grader/internal/golang/library/scan"
	"github.com/bareme/bareme/grader/internal/golang/machine"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// Func returns the native of that name, or nil. It takes precedence over the
// real package's function.
func Func(name string) any { return natives()[name] }

var natives = sync.OnceValue(func() map[string]any {
	return map[string]any{
		"bytes.Join":        join(bytes.Join),
		"bytes.Replace":     replace(bytes.Replace, bytes.Count),
		"bytes.SplitN":      split(bytes.SplitN, bytes.Count),
		"bytes.SplitAfterN": split(bytes.SplitAfterN, bytes.Count),

		"context.isComparable": isComparable,
		"context.typeName":     func(m *machine.Machine, v machine.Iface) string { return m.Unbox(v).Type.Name },

		"errors.unsupported":  func() error { return errors.ErrUnsupported },
		"errors.assign":       assign,
		"errors.checkTarget":  checkTarget,
		"errors.isComparable": isComparable,

		"fmt.newHost":    format.NewHost,
		"fmt.sprint":     format.Sprint,
		"fmt.sprintln":   format.Sprintln,
		"fmt.sprintf":    format.Sprintf,
		"fmt.errorf":     format.Errorf,
		"fmt.write":      write,
		"fmt.itoa":       strconv.Itoa,
		"fmt.scan":       scan.Scan,
		"fmt.scanStdin":  scan.Stdin,
		"fmt.scanString": scan.String,

		"internal/budget.Allocate":      allocate,
		"internal/scheduler.Acquire":    (*machine.Machine).Acquire,
		"internal/scheduler.AtGoexit":   (*machine.Machine).AtGoexit,
		"internal/scheduler.Fatal":      func(m *machine.Machine, text string) { m.Fatal(text, token.NoPos) },
		"internal/scheduler.FuncTimer":  (*machine.Machine).FuncTimer,
		"internal/scheduler.Load":       atomicLoad,
		"internal/scheduler.Lock":       lock,
		"internal/scheduler.Point":      func(m *machine.Machine, before protocol.Operation) { m.Point(before, token.NoPos) },
		"internal/scheduler.Poll":       func(m *machine.Machine) { m.Poll(token.NoPos) },
		"internal/scheduler.PollIfIdle": (*machine.Machine).PollIfIdle,
		"internal/scheduler.Publish":    publish,
		"internal/scheduler.Release":    (*machine.Machine).Release,
		"internal/scheduler.ResetTimer": (*machine.Machine).ResetTimer,
		"internal/scheduler.StopTimer":  (*machine.Machine).StopTimer,
		"internal/scheduler.Store":      atomicStore,
		"internal/scheduler.TryLock":    tryLock,
		"internal/scheduler.Unlock":     unlock,
		"internal/scheduler.Update":     atomicUpdate,
		"internal/scheduler.Wait":       (*machine.Machine).Wait,
		"internal/scheduler.Wake":       (*machine.Machine).Wake,

		"internal/unicode.toLower": unicode.SpecialCase.ToLower,
		"internal/unicode.toTitle": unicode.SpecialCase.ToTitle,
		"internal/unicode.toUpper": unicode.SpecialCase.ToUpper,

		"iter.newCoroutine": newCoroutine,
		"iter.resume":       (*machine.Coroutine).Resume,
		"iter.suspend":      (*machine.Coroutine).Suspend,

		"math/rand.newGlobal":   newGlobalV1,
		"math/rand.seeded":      seeded,
		"math/rand.overRand":    overRand,
		"math/rand.overFuncs":   overFuncs,
		"math/rand.overFuncs64": overFuncs64,

		"math/rand/v2.newGlobal": newGlobalV2,
		"math/rand/v2.overPCG":   overPCG,
		"math/rand/v2.overFunc":  func(next func() uint64) *rand.Rand { return rand.New(funcSource(next)) },

		"reflect.DeepEqual": deepEqual,

		"runtime.Goexit":       (*machine.Machine).Goexit,
		"runtime.Gosched":      (*machine.Machine).Gosched,
		"runtime.NumGoroutine": func(m *machine.Machine) int { m.Poll(token.NoPos); return m.Goroutines() },

		"slices.sortBy":      sortBy,
		"slices.sortFloats":  sorting(sort.Float64s),
		"slices.sortInts":    sorting(sort.Ints),
		"slices.sortStrings": sorting(sort.Strings),

		"sort.Float64s":    sorting(sort.Float64s),
		"sort.Ints":        sorting(sort.Ints),
		"sort.Strings":     sorting(sort.Strings),
		"sort.length":      length,
		"sort.sortBy":      sortBy,
		"sort.Slice":       sortSlice(sort.Slice),
		"sort.SliceStable": sortSlice(sort.SliceStable),

		"strings.Join":        join(strings.Join),
		"strings.Replace":     replace(strings.Replace, strings.Count),
		"strings.SplitN":      split(strings.SplitN, strings.Count),
		"strings.SplitAfterN": split(strings.SplitAfterN, strings.Count),
		"strings.replaceWith": replaceWith,

		"sync/atomic.sameType": func(a, b machine.Iface) bool { return a.T == b.T },

		"time.channelTimer": (*machine.Machine).ChannelTimer,
		"time.now":          (*machine.Machine).Now,
		"time.Sleep":        (*machine.Machine).Sleep,
		"time.utc":          func() *time.Location { return time.UTC },

		"unicode.caseRanges":      func(m *machine.Machine) []unicode.CaseRange { return restoreLater(m, unicode.CaseRanges) },
		"unicode.categoryAliases": func() ([]string, []string) { return unzip(unicode.CategoryAliases) },
		"unicode.table":           unicodeTable,
		"unicode.tables":          unicodeTables,
		"unicode.turkishCase":     func(m *machine.Machine) unicode.SpecialCase { return restoreLater(m, unicode.TurkishCase) },
	}
})
