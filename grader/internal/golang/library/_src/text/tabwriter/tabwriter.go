// Package tabwriter is the real one.
package tabwriter
