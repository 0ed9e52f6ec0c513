// Package reflect offers DeepEqual alone.
package reflect

func DeepEqual(x, y any) bool
