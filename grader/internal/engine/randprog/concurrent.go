package randprog

// A concurrent program has no race, and one trace under every schedule. Its parts are players, which share
// all their variables, and so run one at a time: each note passes the turn to the next. They are thus
// interrupted in the middle of expressions, of deferred calls and of the same functions. Each turn is passed by
// another way to synchronise. Beside the players, some goroutines run freely on values of their own.

import "fmt"

// GenerateConcurrent is Generate for a program with goroutines.
func GenerateConcurrent(seed uint64) string {
	g := newGenerator(seed)
	g.concurrent = true
	code := g.program() + fmt.Sprintf("var turns = %d\n\n", g.IntN(100))
	return `package main; import ("context"; "fmt"; "runtime"; "sync"; "sync/atomic"; "time")` + "\n\n" + withHelpers(code, concurrentHelpers)
}

var goStatements = []string{
	"together(func() {\n#func#}, func() {\n#func#})",
	"together(func() {\ndefer func() {\n#func#}()\nruntime.Goexit()\n})",
	"#=T# = relay(#T#)",
	"#=T#, #=U# = pair(relay(#T#), relay(#U#))",
	"#=int# += fanOut(#int#, #i#+1)",
	"{\nc := make(chan T, 1)\ngo func(v T) { c <- v }(#T#)\n#=T# = <-c\n}",
	"{\nc := make(chan T, 1)\nselect {\ncase c <- #T#:\n#body#case <-chan bool(nil):\n}\nclose(c)\nfor #+T# := range c {\nfunc() {\n#func#}()\n}\n}",
}

// concurrentHelpers come before the others, and replace those of the same name.
var concurrentHelpers = []string{
	`func together(parts ...func()) {
	left := len(parts)
	for _, part := range parts {
		raise, await := signal()
		players = append(players, raise)
		go func() {
			await()
			defer func() { left--; nextPlayer()() }()
			attempt(part)
		}()
	}
	for left > 0 {
		pass()
	}
}`,
	`func attempt(part func()) {
	defer func() { note(recover()) }()
	part()
}`,
	`func note(values ...any) { trace += fmt.Sprintln(values...); pass() }`,
	`var fuel = 60`,
	`func pass() {
	raise, await := signal()
	players = append(players, raise)
	if len(players) == 1 {
		players = nil
		return
	}
	nextPlayer()()
	await()
}`,
	`func nextPlayer() (raise func()) {
	raise, players = players[0], players[1:]
	return raise
}`,
	`var players []func()`,
	`func signal() (raise, await func()) {
	var (
		mu    sync.RWMutex
		wg    sync.WaitGroup
		flag  atomic.Bool
		table sync.Map
	)
	c, full, cond, set := make(chan int), make(chan int, 1), sync.NewCond(&mu), false
	spin := func(done func() bool) func() {
		return func() {
			for !done() {
				runtime.Gosched()
			}
		}
	}
	switch turns++; turns % 11 {
	case 0:
		return func() { close(c) }, func() { <-c }
	case 1:
		return func() { c <- 1 }, func() { <-c }
	case 2:
		return func() { <-c }, func() { c <- 1 }
	case 3:
		full <- 1
		return func() { <-full }, func() { full <- 1 }
	case 4:
		mu.Lock()
		return mu.Unlock, mu.RLock
	case 5:
		mu.RLock()
		return mu.RUnlock, mu.Lock
	case 6:
		wg.Add(1)
		return wg.Done, wg.Wait
	case 7:
		return func() { mu.Lock(); set = true; mu.Unlock(); cond.Signal() }, func() {
			for mu.Lock(); !set; {
				cond.Wait()
			}
			mu.Unlock()
		}
	case 8:
		return func() { flag.Store(true) }, spin(flag.Load)
	case 9:
		return func() { time.AfterFunc(time.Microsecond, func() { table.Store(0, 0) }) }, spin(func() bool { _, ok := table.Load(0); return ok })
	}
	parent, cancel := context.WithCancel(context.Background())
	child, stop := context.WithTimeout(parent, time.Hour)
	return cancel, func() { <-child.Done(); stop() }
}`,
	`func relay[A any](a A) A {
	first := make(chan A)
	last := first
	for room := range 3 {
		in, out := last, make(chan A, room)
		go func() {
			defer close(out)
			for a := range in {
				out <- a
			}
		}()
		last = out
	}
	defer close(first)
	first <- a
	return <-last
}`,
	`func fanOut(n, workers int) (sum int) {
	var mu sync.Mutex
	var wg sync.WaitGroup
	jobs, results := make(chan int), make([]int, 5)
	for range workers {
		wg.Go(func() {
			for i := range jobs {
				results[i] = fib((n + i) & 7)
				mu.Lock()
				sum += results[i]
				mu.Unlock()
			}
		})
	}
	for i := range results {
		jobs <- i
	}
	close(jobs)
	wg.Wait()
	return sum * total(results...)
}`,
}
