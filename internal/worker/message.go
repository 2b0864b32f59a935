package worker

import (
	"encoding/binary"
	"io"
)

// A message is a fixed number of fields, each after its length. The worker first
// sends an empty reply to say that it is ready, then one reply to each request.
type message [][]byte

// The fields of a request.
const (
	requestEngine = iota
	requestFormat
	requestDOT
	requestFields
)

// The fields of a reply.
const (
	replyOutput = iota
	replyFailure
	replyFields
)

func send(w io.Writer, fields ...[]byte) error {
	for _, field := range fields {
		if _, err := w.Write(binary.BigEndian.AppendUint32(nil, uint32(len(field)))); err != nil {
			return err
		}
		if _, err := w.Write(field); err != nil {
			return err
		}
	}
	return nil
}

func receive(r io.Reader, fields int) (message, error) {
	m := make(message, fields)
	for i := range m {
		var length [4]byte
		if _, err := io.ReadFull(r, length[:]); err != nil {
			return nil, err
		}
		m[i] = make([]byte, binary.BigEndian.Uint32(length[:]))
		if _, err := io.ReadFull(r, m[i]); err != nil {
			return nil, err
		}
	}
	return m, nil
}
