package learners

import (
	"sort"
	"strconv"
)

type pupil struct {
	name  string
	marks []float64
	mean  float64
}

func Ranking() int {
	var class []pupil
	for i := range 4000 {
		p := pupil{name: "pupil" + strconv.Itoa(i)}
		for test := 1; test <= 4; test++ {
			p.marks = append(p.marks, float64((i*i+test*i)%21))
		}
		for _, mark := range p.marks {
			p.mean += mark / float64(len(p.marks))
		}
		class = append(class, p)
	}
	sort.Slice(class, func(i, j int) bool {
		if class[i].mean != class[j].mean {
			return class[i].mean > class[j].mean
		}
		return class[i].name < class[j].name
	})
	total := 0
	for rank, p := range class {
		total += rank * len(p.name)
	}
	return total
}
