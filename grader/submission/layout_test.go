package submission

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/lang"
)

// eachWay calls check on the class that files make as a folder, as a zip and as a tar.gz.
func eachWay(t *testing.T, files tree, check func([]Submission)) {
	t.Helper()
	packed := tree{"rendus.tgz": gzipped(t, files.tar(t))}.write(t, "in")
	for _, path := range []string{files.write(t, "rendus"), files.writeZip(t, "rendus.zip"), filepath.Join(packed, "rendus.tgz")} {
		batch, err := ListFor([]string{"maze", "magic_maze"}, path)
		must(t, err)
		var class []Submission
		for _, e := range batch.Entries {
			class = append(class, e.Read())
		}
		batch.Close()
		check(class)
	}
}

func TestLayoutsThatLeaveNoDoubt(t *testing.T) {
	const (
		page        = "<p>func depart() int {</p><p>return 1 }</p>"
		early, late = "_attempt_2026-03-03-09-00-00", "_attempt_2026-03-03-11-00-00"
		withMax     = answer + "func max() {}\n"
	)
	for name, c := range map[string]struct {
		files tree
		want  string
	}{
		"online text in any language": {
			tree{"Léa_7_assignsubmission_onlinetext/texteenligne.html": page, "Léa_7_assignsubmission_file/b.go": partB, "Max_8_assignsubmission_onlinetext_textoenlinea.html": page},
			"Léa_7: b.go onlinetext.html; Max_8: onlinetext.html"},
		"moodle 4.1 groups with a hyphen": {
			tree{"TD1-Les Bleus_41_assignsubmission_file/a.go": answer, "TD1-Les Verts_42_assignsubmission_file/a.go": answer},
			"TD1-Les Bleus_41: a.go; TD1-Les Verts_42: a.go"},
		"moodle flat groups with a hyphen": {
			tree{"TD1-Binôme 1_41_assignsubmission_file_a.go": answer, "TD1-Binôme 2_42_assignsubmission_file_a.go": answer},
			"TD1-Binôme 1_41: a.go; TD1-Binôme 2_42: a.go"},
		"canvas groups": {
			tree{"project1_101_902_a.go": answer, "project1_101_903_b.go": partB, "project2_102_904_a.go": answer},
			"project1_101: a.go b.go; project2_102: a.go"},
		"dates that look like canvas": {
			tree{"tp1_2026_0312_ana.go": answer, "tp1_2026_0313_bob.go": answer}, "tp1_2026_0312_ana: tp1_2026_0312_ana.go; tp1_2026_0313_bob: tp1_2026_0313_bob.go"},
		"canvas, a zip sent again": {
			tree{"unléa_7_92_w.zip": tree{"a.go": answer}.zip(t), "unléa_7_97_w-1.zip": tree{"a.go": answer}.zip(t)}, "unléa_7: w-1.zip/a.go"},
		"canvas, sent again under another name": {
			tree{"unléa_7_99_z.go": answer, "unléa_7_100_a.go": answer}, "unléa_7: Version 1/z.go Version 2/a.go"},
		"blackboard": {
			tree{"TP_1_a_un" + late + "_a_1.go": answer, "TP_1_a_un" + late + "_b.go": partB, "TP_1_a_un" + late + ".txt": "Name: Ana Un",
				"TP_1_b_un" + early + "_z.go": answer, "TP_1_b_un" + late + "_a.go": answer},
			"a_un: a_1.go b.go; b_un: Version 1/z.go Version 2/a.go"},
		"blackboard in French, for one student": {tree{"TP_1_aun_tentative_2026-03-03-09-00-00_a.go": answer}, "aun: a.go"},
		"autolab": {
			tree{"a_un@example.org_9_z.go": answer, "a_un@example.org_10_a.go": answer, "bob@example.org_1_2_a.go": answer},
			"a_un@example.org: Version 1/z.go Version 2/a.go; bob@example.org: 2_a.go"},
		"teams": {
			tree{"Submitted files/Ana Un/TP/Version 1/a.go": answer, "Submitted files/Ana Un/TP/Version 2/a.go": answer,
				"Submitted files/Bob Deux/TP/Version 1/b.go": partB, "Working files/Ana Un/TP/a.go": answer},
			"Ana Un: TP/Version 1/a.go TP/Version 2/a.go; Bob Deux: TP/Version 1/b.go"},
		"teams, for one student": {tree{"Submitted files/Ana Un/TP/Version 1/a.go": answer}, "Ana Un: TP/Version 1/a.go"},
		"folders named after questions": {
			tree{"depart/Ana Un.go": answer, "depart/Bob Deux.go": answer, "voisines/Ana Un.go": partB, "info.csv": "a,b"},
			"Ana Un: depart/Ana Un.go voisines/Ana Un.go; Bob Deux: depart/Bob Deux.go"},
		"folders named after exercises": {
			tree{"maze/ana.go": answer + partB, "maze/bob.go": answer + partB, "ex2/ana.go": answer + partB}, "ana: ex2/ana.go maze/ana.go; bob: maze/bob.go"},
		"folders with titles": {
			tree{"Le début/ana.go": answer, "Le début/bob.go": answer, "La suite/ana.go": partB, "La suite/bob.go": partB},
			"ana: La suite/ana.go Le début/ana.go; bob: La suite/bob.go Le début/bob.go"},
		"the folder of one exercise": {tree{"maze/ana.go": answer, "maze/bob.go": answer}, "ana: ana.go; bob: bob.go"},
		"students who name files alike": {
			tree{"ana/depart.go": answer, "ana/voisines.go": partB, "bob/depart.go": answer, "bob/voisines.go": partB},
			"ana: depart.go voisines.go; bob: depart.go voisines.go"},
		"github classroom": {tree{"tp1-ana/a.go": answer, "tp1-b-deux/a.go": answer}, "tp1-ana: a.go; tp1-b-deux: a.go"},
		"parts after the name": {
			tree{"ana_ex1.go": answer, "ana_ex2.go": partB, "bob_ex1.go": answer}, "ana: ana_ex1.go ana_ex2.go; bob: bob_ex1.go"},
		"exercises and questions around the name": {
			tree{"magic_maze-Ana Un.go": answer, "Ana Un - voisines.go": partB, "bob.go": answer, "bob_v2.go": answer},
			"Ana Un: Ana Un - voisines.go magic_maze-Ana Un.go; bob: bob.go bob_v2.go"},
		"parts with any names": {
			tree{"ana_soup.go": answer, "ana_tree.go": partB, "bob_soup.go": answer, "bob_tree.go": partB},
			"ana: ana_soup.go ana_tree.go; bob: bob_soup.go bob_tree.go"},
		"a file each":     {tree{"ana_tp1.go": answer, "bob_tp1.go": answer}, "ana_tp1: ana_tp1.go; bob_tp1: bob_tp1.go"},
		"numbered pupils": {tree{"eleve_1.go": answer, "eleve_2.go": answer}, "eleve_1: eleve_1.go; eleve_2: eleve_2.go"},
		"two families":    {tree{"un_ana.go": answer, "un_max.go": withMax, "deux_ana.go": answer, "deux_max.go": withMax}, "deux_ana: deux_ana.go; deux_max: deux_max.go; un_ana: un_ana.go; un_max: un_max.go"},
		"drafts and papers": {
			tree{"ana/soup.go": answer, "ana/soup (1).go": answer, "ana/old/soup.go": answer, "bob.go": answer, "bob rapport.pdf": "%PDF", "Sujet TP.pdf": "%PDF"},
			"ana: old/soup.go soup (1).go soup.go; bob: bob.go"},
	} {
		t.Run(name, func(t *testing.T) {
			eachWay(t, c.files, func(class []Submission) {
				wantEqual(t, outline(class...), c.want)
				for _, s := range class {
					wantEqual(t, s.Doubt.En, "")
				}
			})
		})
	}
}

func TestLayoutsInDoubt(t *testing.T) {
	for name, c := range map[string]struct {
		files tree
		who   string
		doubt lang.Text
	}{
		"an exercise among students":  {tree{"ana/a.go": answer, "bob/a.go": answer, "maze/a.go": answer}, "maze", doubtSubject},
		"questions for students":      {tree{"depart/a.go": answer, "voisines/a.go": partB}, "depart voisines", doubtSubject},
		"parts with unknown names":    {tree{"ana_soup.go": answer, "ana_tree.go": partB, "bob.go": answer}, "ana_soup ana_tree", doubtPart},
		"a zip and its folder":        {tree{"ana/a.go": answer, "ana.zip": tree{"a.go": answer}.zip(t), "bob/a.go": answer}, "ana ana.zip", doubtPart},
		"a copy or a namesake":        {tree{"ana.go": answer, "ana (1).go": answer, "bob.go": answer}, "ana", doubtMerged},
		"namesakes in two classes":    {tree{"TD1/ana.go": answer, "TD1/bob.go": answer, "TD2/ana.go": answer}, "ana", doubtMerged},
		"a class among students":      {tree{"ana/a.go": answer, "lundi/bob/a.go": answer, "lundi/cy/a.go": answer}, "lundi", doubtSeveralAuthors},
		"several people in an upload": {tree{"Léa_7_assignsubmission_file/ana.go": answer, "Léa_7_assignsubmission_file/bob.go": answer}, "Léa_7", doubtSeveralAuthors},
		"a document among files":      {tree{"ana.go": answer, "bob.go": answer, "cy.pdf": "%PDF"}, "cy", doubtStray},
		"a document among folders":    {tree{"ana/a.go": answer, "bob/a.go": answer, "Zoé Trois.docx": "PK", "plan.pdf": "%PDF"}, "Zoé Trois", doubtStray},
	} {
		t.Run(name, func(t *testing.T) {
			eachWay(t, c.files, func(class []Submission) {
				var doubted []string
				for _, s := range class {
					if s.Doubt != (lang.Text{}) {
						doubted = append(doubted, s.ID)
						wantEqual(t, s.Doubt.En, c.doubt.En)
					}
				}
				wantEqual(t, strings.Join(doubted, " "), c.who)
			})
		})
	}
}

func TestGroupAndNameMakeTheWhole(t *testing.T) {
	for group, name := range map[string]string{
		"Groupe A": "Anne-Zoé Un", "TD1-Binôme 1": "Léa Un", "TD-1": "Léa Un", "TD1 - Équipe B": "Jean-Luc Deux",
	} {
		class, _ := readAll(t, tree{group + "-" + name + "_7_assignsubmission_file_/a.go": answer}.writeZip(t, "rendus.zip"))
		wantEqual(t, class[0].Group+"|"+class[0].Name, group+"|"+name)
	}
}
