package page

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/lang"
)

func TestALargeClassHasItsDetailInVolumes(t *testing.T) {
	class := sampleClass(lang.English)
	if Volumes(class) != nil {
		t.Error("a small class has volumes")
	}
	for len(class.Students) < 201 {
		enrol(class, fmt.Sprint("Student ", len(class.Students)), makeMistakes)
	}
	pages := map[string]string{"index.html": indexOf(t, class)}
	for _, volume := range Volumes(class) {
		var page strings.Builder
		if err := volume.Write(&page, class); err != nil {
			t.Fatal(err)
		}
		pages[volume.Name] = page.String()
	}
	expect(t, pages["index.html"], "Student 200", "Spread of marks", "!"+secret, `!class="upright"`)
	expect(t, pages["index-3.html"], "From Student 200 to Student 200", secret, "!Student 199", "!Spread of marks")

	ids := map[string]bool{}
	for name, page := range pages {
		for _, id := range regexp.MustCompile(` id="([^"]+)"`).FindAllStringSubmatch(page, -1) {
			ids[name+"#"+id[1]] = true
		}
	}
	for name, page := range pages {
		for _, link := range regexp.MustCompile(`href="((?:index[^#"]*)?)(#[^"]+)"`).FindAllStringSubmatch(page, -1) {
			if !ids[cmp.Or(link[1], name)+link[2]] {
				t.Fatalf("%s has %s, which leads nowhere", name, link[0])
			}
		}
	}
}
