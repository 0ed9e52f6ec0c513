package learners

import "math"

type shape interface{ area() float64 }

type (
	circle    struct{ radius float64 }
	rectangle struct{ width, height float64 }
	triangle  struct{ a, b, c float64 }
)

func (c circle) area() float64    { return math.Pi * c.radius * c.radius }
func (r rectangle) area() float64 { return r.width * r.height }

func (t triangle) area() float64 {
	half := (t.a + t.b + t.c) / 2
	return math.Sqrt(half * (half - t.a) * (half - t.b) * (half - t.c))
}

func Shapes() int {
	var shapes []shape
	for i := range 3000 {
		size := float64(i%10 + 1)
		shapes = append(shapes, circle{size}, rectangle{size, 2}, triangle{size, size, size})
	}
	large := 0
	for limit := 10.0; limit <= 50; limit += 10 {
		for _, s := range shapes {
			if s.area() > limit {
				large++
			}
		}
	}
	return large
}
