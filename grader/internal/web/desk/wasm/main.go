//go:build js

// Wasm is package desk in a Web Worker. The page's worker.js has set three globals: the
// pack, a function that takes each reply, and one that is given the taker of requests. All three speak JSON.
package main

import (
	"context"
	"encoding/json"
	"log"
	"runtime/debug"
	"syscall/js"

	"github.com/bareme/bareme/grader/internal/web/desk"
)

// The collector is as lazy as a worker's, up to a heap of softMemory bytes.
const (
	gcPercent  = 800
	softMemory = 192 << 20
)

// backlog is more requests than the page ever sends without a reply.
const backlog = 16

func main() {
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(softMemory)
	requests := make(chan desk.Request, backlog)
	js.Global().Call("baremeListen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- parse[desk.Request](args[0])
		return nil
	}))
	send := func(reply desk.Reply) {
		text, _ := json.Marshal(reply) // it holds only texts and numbers
		js.Global().Call("baremeSend", string(text))
	}
	log.Fatal(desk.Serve(context.Background(), parse[desk.Pack](js.Global().Get("baremePack")), requests, send))
}

func parse[Message desk.Request | desk.Pack](text js.Value) (message Message) {
	if err := json.Unmarshal([]byte(text.String()), &message); err != nil {
		log.Fatal(err)
	}
	return message
}
