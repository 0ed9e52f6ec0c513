package main

import (
	"fmt"
	"reflect"
)

func est_un_diviseur(n, reponse int) error {
	switch {
	case reponse == 0 && recorded_diviseur(n) == 0:
		return nil
	case reponse == 0:
		return fmt.Errorf("%d a bien un diviseur autre que 1 et lui-même", n)
	case reponse <= 1 || reponse >= n:
		return fmt.Errorf("%d n'est pas strictement entre 1 et %d", reponse, n)
	case n%reponse != 0:
		return fmt.Errorf("%d ne divise pas %d", reponse, n)
	}
	return nil
}

func recorded_diviseur(arg0 int) int {
	if reflect.DeepEqual(arg0, (int)(1)) {
		return 0
	}
	if reflect.DeepEqual(arg0, (int)(2)) {
		return 0
	}
	if reflect.DeepEqual(arg0, (int)(4)) {
		return 2
	}
	if reflect.DeepEqual(arg0, (int)(7)) {
		return 0
	}
	if reflect.DeepEqual(arg0, (int)(15)) {
		return 3
	}
	if reflect.DeepEqual(arg0, (int)(49)) {
		return 7
	}
	panic("no answer was recorded for this call")
}
