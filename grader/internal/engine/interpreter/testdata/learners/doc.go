// Package learners holds programs of the kinds that learners write. Each file stands
// alone, and its one exported function returns a number that depends on all its work.
package learners
