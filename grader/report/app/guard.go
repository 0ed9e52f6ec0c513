package app

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"slices"
	"sync/atomic"
)

const policy = "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// A guard lets in only the teacher's browser. The token is in the path, since a
// cookie would also be sent to any other server of this computer.
type guard struct {
	host       string
	root       string // "/TOKEN/"
	first      string // where the invitation leads
	invitation string
	invited    atomic.Bool
	inside     http.Handler
}

func newGuard(host string) *guard {
	return &guard{host: host, root: "/" + rand.Text() + "/", invitation: "/" + rand.Text()}
}

func (g *guard) origin() string { return "http://" + g.host }

func (g *guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", policy)
	w.Header().Set("Referrer-Policy", "same-origin")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	origins := r.Header["Origin"]
	isOurs := r.Host == g.host && (origins == nil || slices.Equal(origins, []string{g.origin()}))
	switch {
	case isOurs && startsWithSecret(r.URL.Path, g.root):
		g.inside.ServeHTTP(w, r)
	case isOurs && startsWithSecret(r.URL.Path, g.invitation) && !g.invited.Swap(true):
		http.Redirect(w, r, g.first, http.StatusSeeOther)
	default:
		http.Error(w, "Open the address that bareme shows in its own window.\nOuvrez l'adresse que bareme affiche dans sa propre fenêtre.", http.StatusForbidden)
	}
}

func startsWithSecret(path, secret string) bool {
	return len(path) >= len(secret) && subtle.ConstantTimeCompare([]byte(path[:len(secret)]), []byte(secret)) == 1
}
