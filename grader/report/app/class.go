package app

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report"
	"github.com/bareme/bareme/grader/report/internal/ledger"
)

// rest is how long after the last mark the reports are written again. Marks themselves are saved at once.
const rest = 10 * time.Second

// A class is a folder of reports that is open.
type class struct {
	*server
	folder string
	root   string // of its pages

	// These are taken in order.
	asked   sync.RWMutex // held during a run that the teacher asked for, which a mark from another tab would spoil
	grading sync.Mutex   // held while the folder is graded

	mutex     sync.Mutex
	desk      *ledger.Desk // nil until it is loaded
	lagging   bool         // the reports lack some marks
	callOff   func()       // stops the writing of the reports, or the wait for it; may be nil
	news      []lang.Text  // what the last delivery of work did
	anonymous bool
	comments  comments
	overwrite overwrite
}

// A run is what one grading of a class changes.
type run struct {
	upload   upload                                       // may be empty
	prepare  func(*ledger.Ledger, *report.Settings) error // may be nil
	progress func(done, total int)                        // may be nil
}

// grade does what bareme grade --out does. Results are kept in the folder, so it is quick unless there is new work.
func (c *class) grade(ctx context.Context, r run) error {
	defer c.reserve()()
	return c.gradeLocked(ctx, r)
}

// reserve keeps the folder for a run that the teacher asked for, until release is called.
func (c *class) reserve() (release func()) {
	c.asked.Lock()
	c.grading.Lock()
	return func() {
		c.grading.Unlock()
		c.asked.Unlock()
	}
}

func (c *class) gradeLocked(ctx context.Context, r run) error {
	gradebook, err := report.OpenGradebook(c.folder)
	if err != nil {
		return err
	}
	kept := (*ledger.Ledger)(gradebook)
	kept.SpeakForApp()
	settings, again := kept.Settings()
	paths := r.upload.classes(workField)
	if !again && len(paths) == 0 {
		return lang.T("%s no longer holds a class", "%s ne contient plus de classe", c.folder)
	} else if !again {
		settings = c.options.Settings
	}
	before := slices.Clone(settings.Exercises)
	if r.prepare != nil {
		if err := r.prepare(kept, &settings); err != nil {
			return err
		}
	}
	if r.progress == nil {
		r.progress = func(int, int) {}
	}
	notes, err := c.options.Grade(ctx, Job{
		Gradebook: gradebook, Folder: c.folder, Paths: paths, Settings: settings, Progress: r.progress,
		SameExercises: again && slices.Equal(before, settings.Exercises),
		Reword:        func(note lang.Text) lang.Text { return withoutFolder(note, r.upload.dir) },
	})
	if err != nil {
		return err
	}
	desk, err := kept.Desk()
	if err != nil {
		return err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.desk == nil {
		remember(c.folder)
	} else {
		c.overwrite.notice(c.desk, desk)
	}
	if len(paths) > 0 || c.desk == nil {
		c.news = kept.News()
	}
	if len(paths) > 0 {
		c.news = append(c.news, notes...)
	}
	c.desk, c.lagging = desk, false
	return nil
}

func (c *class) lastDesk() *ledger.Desk {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.desk
}

// current returns the class as its folder has it now, whoever has written there.
func (c *class) current(progress func(done, total int)) (*ledger.Desk, error) {
	if desk := c.lastDesk(); desk != nil && desk.IsCurrent() {
		return desk, nil
	}
	c.grading.Lock()
	defer c.grading.Unlock()
	if desk := c.lastDesk(); desk != nil && desk.IsCurrent() { // the grading that we waited for has seen to it
		return desk, nil
	}
	err := c.gradeLocked(c.life, run{progress: progress})
	return c.lastDesk(), err
}

func (c *class) language() lang.Code {
	if desk := c.lastDesk(); desk != nil {
		return desk.Class.Language
	}
	return c.options.Settings.Language
}

// postpone has the reports written once the teacher pauses. The caller holds the mutex.
func (c *class) postpone() {
	if c.lagging = true; c.callOff != nil {
		c.callOff()
	}
	ctx, cancel := context.WithCancel(c.life)
	timer := time.AfterFunc(rest, func() { _ = c.catchUp(ctx) }) // quitting tries again, and reports any fault
	c.callOff = func() {
		timer.Stop()
		cancel()
	}
}

// catchUp writes the reports, if they lack some marks.
func (c *class) catchUp(ctx context.Context) error {
	c.grading.Lock()
	defer c.grading.Unlock()
	c.mutex.Lock()
	lagging := c.lagging
	c.mutex.Unlock()
	if !lagging {
		return nil
	}
	if err := c.gradeLocked(ctx, run{}); err != nil {
		return lang.T("your marks are saved, but the reports in %s do not have them yet: %v",
			"vos notes sont enregistrées, mais les rapports de %s ne les contiennent pas encore : %v", c.folder, err)
	}
	return nil
}

func load(c *class, r *request) (outcome, error) {
	_, err := c.current(r.progress)
	return outcome{}, err
}
