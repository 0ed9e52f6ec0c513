package protocol

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
)

// MaxFrame bounds one message, in bytes. It is well above the largest answer
// with the largest output.
const MaxFrame = 32 << 20

// A Request goes from the parent to a worker. One of Build, Case, Input and Protections is set.
type Request struct {
	Build       *Build
	Case        *Case
	Protections bool   // asks which are in force
	WantSource  bool   // the reply to Build is to have a Source
	Attached    bool   // the case's streams are the parent's, by way of messages
	Input       *Chunk // the answer to Reply.WantInput; empty at the end of the input
}

// A Reply goes from a worker to the parent. Program, Outcome or Protections ends an exchange;
// Stdout, Stderr and WantInput come one at a time during an attached case.
type Reply struct {
	Program     *Program
	Protections *Protections
	Source      *Source // with Program, if it was asked for
	Outcome     *Outcome
	Last        bool // with Outcome: the process takes no more cases
	Stdout      Chunk
	Stderr      Chunk
	WantInput   bool
}

// Protections are those of a worker's sandbox.Status.
type Protections struct{ Limits, Landlock, Seccomp bool }

// A Chunk is a part of a stream.
type Chunk []byte

// A Message is what a frame holds.
type Message interface{ Request | Reply }

// Write sends one frame: the length of the message in four bytes, then the message (codec.go).
func Write[M Message](w io.Writer, message M) error {
	frame := Encode(make([]byte, 4, 512), &message)
	binary.BigEndian.PutUint32(frame, uint32(len(frame)-4))
	_, err := w.Write(frame)
	return err
}

// Read receives one frame. It trusts nothing that it reads.
func Read[M Message](r *bufio.Reader) (M, error) {
	var message M
	var header [4]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		return message, err
	}
	size := binary.BigEndian.Uint32(header[:])
	if size > MaxFrame {
		return message, fmt.Errorf("message of %d bytes", size)
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(r, data); err != nil {
		return message, err
	}
	return Decode[M](data)
}

// ChunkSize is the most that one message carries of a stream.
const ChunkSize = 32 << 10
