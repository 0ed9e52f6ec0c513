package roster

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func read(t *testing.T, text string) ([]Person, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "classe.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path)
}

func TestEveryLayoutGivesTheClass(t *testing.T) {
	works := []Work{{Name: "Léa Essai"}, {Name: "Noël Le Test"}, {Name: "Zoé Exemple"}}
	for name, text := range map[string]string{
		"bare":             "Léa Essai\nNoël Le Test\nZoé Exemple\n",
		"bare with title":  "Liste des élèves\n2nde B\n\nLéa Essai\nNoël Le Test\nZoé Exemple\nTotal : 3\n",
		"title set apart":  "Lycée Fictif\n\nLéa Essai\nNoël Le Test\nZoé Exemple\n",
		"bare two columns": "Essai;Léa\nLe Test;Noël\nExemple;Zoé\n",
		"bare with more":   "Lycée Fictif\n1;Mme;Essai;Léa;2B\n2;M.;Le Test;Noël;2B\n3;Mme;Exemple;Zoé;2B\n",
		"bare with groups": "Léa Essai,rouge\nNoël Le Test,bleu\nZoé Exemple,vert\n",
		"one heading":      "Nom\nEssai, Léa\nLe Test, Noël\nExemple, Zoé\n",
		"French":           "Élèves\n\nPrénom;NOM;Classe\nLéa;ESSAI;2B\n;;\nNoël;LE TEST;2B\nZoé;EXEMPLE;2B\n",
		"Windows-1252":     "Nom;Pr\xe9nom\r\nEssai;L\xe9a\r\nLe Test;No\xebl\r\nExemple;Zo\xe9\r\n",
		"Pronote":          "3 élèves;;12/09\nÉlève;Moyenne;Devoir\nESSAI Léa;12,5;3\nLE TEST Noël;8;Abs\nEXEMPLE Zoé;;\nMoy. de la classe;10,25;3\n",
		"Moodle":           "\ufeffFirst name,Last name,Email address\nLéa,Essai,l@x.test\nNoël,Le Test,n@x.test\nZoé,Exemple,z@x.test\nLéa,Essai,l@x.test\n",
		"worksheet":        "Identifiant,Nom complet,Note\nParticipant1,Léa Essai,\nParticipant2,Noël Le Test,\nParticipant3,Zoé Exemple,\n",
		"Canvas": "Student,ID,SIS Login ID,Section,TP (9)\n    Points Possible,,,,20\n\"Essai, Léa\",1,le,A,\n" +
			"\"Le Test, Noël\",2,nl,A,\n\"Exemple, Zoé\",3,ze,A,\n\"Student, Test\",4,x,A,\n",
		"unknown heading": "ID,Who,Email\n1,Léa Essai,l@x.test\n2,Noël Le Test,n@x.test\n3,Zoé Exemple,z@x.test\n",
	} {
		t.Run(name, func(t *testing.T) {
			people, err := read(t, text)
			if got := fmt.Sprint(Match(people, works)); err != nil || got != "{[0 1 2] [] [] []}" {
				t.Errorf("got %s from %+v, %v", got, people, err)
			}
		})
	}
}

func TestAListWithoutNamesIsAnError(t *testing.T) {
	for _, text := range []string{"", "Nom;Prénom\n"} {
		if people, err := read(t, text); err == nil || !strings.Contains(err.Error(), "names no student") {
			t.Errorf("%q: got %v, %v", text, people, err)
		}
	}
}

func TestMatch(t *testing.T) {
	const (
		class     = "Nom;Prénom;Login;Courriel\nD'Essai;Jean-Noël;jdessai;jn@x.test\nCœur;Léa;2190;lea.c@x.test\nModèle;Zoé;;\nModèle;Tom;;\nTom;Ana;;\n"
		twins     = "Identifier,Full name\nParticipant 1,Léa Essai\nParticipant 2,Léa Essai\nParticipant 3,Tom Modèle\n"
		canvas    = "Student,ID,Section\n\"Essai, Léa\",11,A\n\"Essai, Léa\",12,A\n"
		mirrored  = "Nom;Prénom\nMartin;Thomas\nThomas;Martin\nTrois;Zoé\nUn;Léa\n"
		classroom = "identifier,github_username,github_id,name\nAna Faux,wizard77,1,\nBob Feint,b-feint,2,Bobby\n2190,feint,3,\nDan Leurre,,,\n"
	)
	for _, c := range []struct{ name, list, works, want string }{ // want is owners, absent, unknown, ambiguous
		{"spelling", class, "DESSAI jean noel|coeur_lea|zoe.modele", "{[0 1 2] [3 4] [] []}"},
		{"run together", class, "dessaijeannoel#7|leacoeur#8", "{[0 1] [2 3 4] [] []}"},
		{"id and e-mail", class, "jdessai|lea.c", "{[0 1] [2 3 4] [] []}"},
		{"labels", class, "TP3_Modele_Zoe|tp3-coeur", "{[2 1] [0 3 4] [] []}"},
		{"shared surname", class, "modele|Zoé Modèle", "{[-1 2] [0 1 4] [] [{0 [2 3]}]}"},
		{"surname that is a first name too", class, "tom", "{[-1] [0 1 2] [] [{0 [3 4]}]}"},
		{"first name, part of a name, stranger", class, "zoe|Jean Dessai|Max Modèle|tp3", "{[-1 -1 -1 -1] [0 1 2 3 4] [0 1 2 3] []}"},
		{"two works", class, "Léa Cœur#1|Léa Cœur#2", "{[-1 -1] [0 2 3 4] [] [{0 [1]} {1 [1]}]}"},
		{"the surer work wins", class, "coeur|Léa Cœur", "{[-1 1] [0 2 3 4] [] [{0 [1]}]}"},
		{"an id is no participant number", class, "Max Autre#2190", "{[-1] [0 1 2 3 4] [0] []}"},
		{"homonyms by number", twins, "Léa Essai#2", "{[1] [0 2] [] []}"},
		{"homonyms without number", twins, "Léa Essai", "{[-1] [2] [] [{0 [0 1]}]}"},
		{"a third homonym", twins, "Léa Essai#1|Tom Modèle#9", "{[0 -1] [1 2] [1] []}"},
		{"another assignment's list", twins, "Tom Modèle#9", "{[2] [0 1] [] []}"},
		{"anonymous", twins, "Participant 2#2", "{[1] [0 2] [] []}"},
		{"a group's number", twins, "Groupe A#3", "{[-1] [0 1 2] [0] []}"},
		{"Canvas homonyms", canvas, "essailea#12|essailea#11", "{[1 0] [] [] []}"},
		{"a surname like a caption", "Élève\nMOY Léa\nMoy. classe\n", "Léa Moy", "{[0] [] [] []}"},
		{"numbers for names", "2190\n2191\n", "2191", "{[1] [0] [] []}"},
		{"mirrored names", mirrored, "Martin Thomas|Zoé Trois", "{[1 2] [0 3] [] []}"},
		{"mirrored names, surname first", mirrored, "Martin Thomas|trois_zoe", "{[0 2] [1 3] [] []}"},
		{"mirrored names, in any order", mirrored, "Martin Thomas|Trois Zoé|Léa Un", "{[-1 2 3] [] [] [{0 [0 1]}]}"},
		{"mirrored names, in capitals", mirrored, "MARTIN Thomas|Zoé Trois", "{[0 2] [1 3] [] []}"},
		{"an accent apart", "René Roy\nRene Roy\n", "Rene Roy|René Roy", "{[1 0] [] [] []}"},
		{"accents that may be lost", "Léa Un\nLea Un\n", "un_lea", "{[-1] [] [] [{0 [0 1]}]}"},
		{"numbers in order", "Name,ID\nLéa Un,12-1\nMax Deux,1-12\n", "1-12|12-1", "{[1 0] [] [] []}"},
		{"numbers for names, in order", "Name\n12-1\n1-12\n", "1-12", "{[1] [0] [] []}"},
		{"middle initials", "Name\n\"Faux, Ana M.\"\nBob Feint\n", "Ana Faux|Bob J. Feint", "{[0 1] [] [] []}"},
		{"two middle initials", "Name\nAna M. Faux\nAna B. Faux\n", "Ana Faux", "{[-1] [] [] [{0 [0 1]}]}"},
		{"GitHub Classroom", classroom, "maze-2-wizard77|maze-2-b-feint|maze-2-feint", "{[0 1 2] [3] [] []}"},
		{"a stranger's login", classroom, "maze-wizard77|maze-x-feint", "{[0 -1] [1 2 3] [1] []}"},
		{"a group before the name", "Identifier,Full name,Group\nParticipant 1,Léa Un,Rouges\n", "Rouges-Léa Un#1", "{[0] [] [] []}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			people, err := read(t, c.list)
			var works []Work
			for work := range strings.SplitSeq(c.works, "|") {
				name, participant, _ := strings.Cut(work, "#")
				works = append(works, Work{Name: name, Participant: participant})
			}
			if got := fmt.Sprint(Match(people, works)); err != nil || got != c.want {
				t.Errorf("got %s, %v, want %s", got, err, c.want)
			}
		})
	}
}
