package limit

import "context"

// A Gate returns an error if a graph with at least so many states and edges is
// too large for what it is wanted for.
type Gate func(states, edges int) error

type gateKey struct{}

// WithGate has each graph that is being stored shown to a gate as it grows.
func WithGate(ctx context.Context, gate Gate) context.Context {
	return context.WithValue(ctx, gateKey{}, gate)
}

// Admit returns the verdict of the context's gate, if it has one.
func Admit(ctx context.Context, states, edges int) error {
	if gate, ok := ctx.Value(gateKey{}).(Gate); ok {
		return gate(states, edges)
	}
	return nil
}
