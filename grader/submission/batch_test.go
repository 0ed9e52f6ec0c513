package submission

import (
	"os"
	"path/filepath"
	"testing"
)

func TestLayoutsZippedOrNot(t *testing.T) {
	const page = "<html><head><title>x</title></head><body><p>func depart() int {</p><p>return 1 }</p></body></html>"
	for name, c := range map[string]struct {
		files tree
		want  string
	}{
		"folders in French order": {
			tree{"Zoé/a.go": answer, "Éva/a.go": answer, "Fanny/a.go": answer, "e10/a.go": answer, "e9/a.go": answer},
			"e9: a.go; e10: a.go; Éva: a.go; Fanny: a.go; Zoé: a.go"},
		"loose files": {
			tree{"ana.go": answer, "bob.b.GO.txt": answer, "cy.py": "def f():\n", "dan": answer, "liste.csv": "a;b", "README.md": answer},
			"ana: ana.go; bob.b: bob.b.GO.txt; cy:; dan: dan"},
		"one top folder":          {tree{"TP 3/ana/a.go": answer, "TP 3/bob/a.go": answer, "sujet.pdf": "%PDF"}, "ana: a.go; bob: a.go"},
		"different exercises":     {tree{"ana/a.go": answer, "bob/b.go": partB}, "ana: a.go; bob: b.go"},
		"a class of one":          {tree{"ana/a.go": answer, "ana/b.go": partB}, "ana: a.go b.go"},
		"a loose class of one":    {tree{"ana.go": answer}, "ana: ana.go"},
		"an archive each":         {tree{"ana.zip": tree{"tp/a.go": answer}.zip(t), "bob.rar": "Rar!"}, "ana: ana.zip/tp/a.go; bob:"},
		"one name, two pupils":    {tree{"ana/a.go": answer, "ana.go": answer}, "ana: a.go; ana.go: ana.go"},
		"the exercise among them": {tree{"ana/a.go": answer, "bob/a.go": answer, "tp/suite.yaml": "x", "tp/reference.go": answer}, "ana: a.go; bob: a.go"},
		"git clones": {
			tree{".git/HEAD": "x", "go.mod": "module c", "tp-ana/.git/x.go": answer, "tp-ana/a.go": answer, "tp-bob/a.go": answer},
			"tp-ana: a.go; tp-bob: a.go"},
		"moodle 4.0 with namesakes": {
			tree{"Léa Un_7_assignsubmission_file_/a.go": answer, "Léa Un_12_assignsubmission_file_/a.go": answer},
			"Léa Un_7: a.go; Léa Un_12: a.go"},
		"moodle 4.1 with online text": {
			tree{"Léa_7_assignsubmission_file/b.go": partB, "Léa_7_assignsubmission_onlinetext/onlinetext.html": page},
			"Léa_7: b.go onlinetext.html"},
		"moodle flat": {
			tree{"Léa_7_assignsubmission_file_a_1.go": answer, "Léa_7_assignsubmission_file_b.go": partB, "Max_8_assignsubmission_onlinetext_onlinetext.html": page},
			"Léa_7: a_1.go b.go; Max_8: onlinetext.html"},
		"moodle anonymous": {tree{"Participant_31_assignsubmission_file/a.go": answer}, "Participant 31_31: a.go"},
		"moodle groups to 4.0": {
			tree{"Groupe A-Anne-Zoé Un_1_assignsubmission_file_/a.go": answer, "Groupe A-Max Deux_2_assignsubmission_file_/a.go": answer},
			"Anne-Zoé Un_1: a.go; Max Deux_2: a.go"},
		"moodle hyphens that are not groups": {
			tree{"Jean-Luc Un_1_assignsubmission_file_/a.go": answer, "Jean-Marc Deux_2_assignsubmission_file_/a.go": answer},
			"Jean-Luc Un_1: a.go; Jean-Marc Deux_2: a.go"},
		"moodle groups from 4.1": {
			tree{"Groupe A_5_assignsubmission_file/a.go": answer, "Default group__assignsubmission_file/a.go": answer},
			"Default group: a.go; Groupe A_5: a.go"},
		"a download for each group": {
			tree{
				"A.zip": tree{"Léa_1_assignsubmission_file/a.go": answer, "Max_2_assignsubmission_file/a.go": answer}.zip(t),
				"B.zip": tree{"Bob_3_assignsubmission_file/a.go": answer, "Zoé_4_assignsubmission_file/a.go": answer}.zip(t),
			},
			"Bob_3: a.go; Léa_1: a.go; Max_2: a.go; Zoé_4: a.go"},
		"canvas": {
			tree{"unléa_LATE_7_90_a.go": answer, "unléa_7_100_a-1.go": answer, "deuxmax_8_91_p-1.go": answer, "deuxmax_8_92_p-2.go": partB},
			"deuxmax_8: p-1.go p-2.go; unléa_7: a-1.go"},
		"canvas, one number for several files": {
			tree{"unléa_7_90_a.go": answer, "unléa_7_90_a-1.go": answer, "unléa_7_90_b.go": partB}, "unléa_7: a-1.go b.go"},
		"canvas anonymous": {tree{"LATE_anon_x7K_90_a.go": answer, "anon_b2_text.html": page}, "anon b2_b2: onlinetext.html; anon x7K_x7K: a.go"},
		"not canvas":       {tree{"maze_1_2_ana.go": answer, "maze_1_2_bob.go": answer}, "maze_1_2_ana: maze_1_2_ana.go; maze_1_2_bob: maze_1_2_bob.go"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, path := range []string{c.files.write(t, "rendus"), c.files.writeZip(t, "rendus.zip")} {
				class, _ := readAll(t, path)
				wantEqual(t, outline(class...), c.want)
			}
		})
	}
}

func TestNamesInArchives(t *testing.T) {
	class, _ := readAll(t, tree{
		"\x90l\x8ave\\a.go":       answer, // CP850
		"Anai\u0308s/a.go":        answer, // NFD
		"__MACOSX/Anaïs/._a.go":   "\x00\x05",
		"../../C:/bob/../up/a.go": answer,
		"/esc\x1b[2J/a.go":        answer,
	}.writeZip(t, "rendus.zip"))
	wantEqual(t, outline(class...), "Anaïs: a.go; bob: up/a.go; Élève: a.go; esc_[2J: a.go")
}

func TestOneStudentsOwnArchive(t *testing.T) {
	for name, files := range map[string]tree{
		"loose files":        {"a.go": answer, "b.go": partB},
		"in a folder":        {"TP 3/a.go": answer, "TP 3/b.go": partB},
		"a folder each":      {"ex1/main.go": answer, "ex2/main.go": partB},
		"named after a file": {"maze/maze.go": answer, "soup/soup.go": partB},
		"two versions":       {"maze.go": answer, "maze (1).go": answer},
		"a module":           {"go.mod": "module m", "maze/a.go": answer, "b.go": partB},
	} {
		t.Run(name, func(t *testing.T) {
			class, notes := readAll(t, files.writeZip(t, "Léa Un.zip"))
			if len(class) != 1 || class[0].Name != "Léa Un" || len(class[0].Files) != 2 {
				t.Errorf("got %s, want Léa Un with two files", outline(class...))
			}
			wantMention(t, notes, "one student")
		})
	}
}

func TestLaterPathWins(t *testing.T) {
	download := tree{
		"Léa Un_1_assignsubmission_file/a.go":   answer,
		"Max Deux_2_assignsubmission_file/a.go": answer,
		"Max Deux_3_assignsubmission_file/a.go": answer,
	}.writeZip(t, "rendus.zip")

	class, notes := readAll(t, download, tree{"UN_lea.go": answer, "Max Deux/b.go": answer}.write(t, "retards"))
	wantEqual(t, outline(class...), "Léa Un_1: UN_lea.go; Max Deux: b.go; Max Deux_2: a.go; Max Deux_3: a.go")
	wantEqual(t, class[0].Participant, "1")
	wantMention(t, notes, "Léa Un: the work in retards replaces the one in rendus.zip")
	wantMention(t, notes, "Max Deux: several students have this name")

	class, _ = readAll(t, download, tree{"Max Deux_3_assignsubmission_file/b.go": answer}.write(t, "retards"))
	wantEqual(t, outline(class...), "Léa Un_1: a.go; Max Deux_2: a.go; Max Deux_3: b.go")
}

func TestPathsWithoutStudents(t *testing.T) {
	root := tree{"bad.zip": "PK\x03\x04 cut short", "none.zip": tree{}.zip(t), "notes/sujet.pdf": "%PDF"}.write(t, "in")
	must(t, os.Mkdir(filepath.Join(root, "empty"), 0o777))
	for name, want := range map[string]string{
		"absent": "no such file or folder", "bad.zip": "damaged",
		"empty": "holds no submission", "none.zip": "holds no submission", "notes": "holds no submission",
	} {
		if _, err := List(filepath.Join(root, name)); err == nil {
			t.Errorf("%s: no error", name)
		} else {
			wantMention(t, err.Error(), want)
		}
	}
}
