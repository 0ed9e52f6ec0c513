package learners

type tree struct {
	key         int
	left, right *tree
}

func (t *tree) insert(key int) *tree {
	switch {
	case t == nil:
		return &tree{key: key}
	case key < t.key:
		t.left = t.left.insert(key)
	case key > t.key:
		t.right = t.right.insert(key)
	}
	return t
}

func (t *tree) height() int {
	if t == nil {
		return 0
	}
	return 1 + max(t.left.height(), t.right.height())
}

func Tree() int {
	var root *tree
	seed := 1
	for range 5000 {
		seed = seed * 48271 % 2147483647
		root = root.insert(seed)
	}
	return root.height()
}
