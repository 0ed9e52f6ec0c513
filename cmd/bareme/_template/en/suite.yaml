format: 1
title: Sums and divisors

questions:
  - func: sum                 # in starter.go and in reference.go
    hint: Keep a running total.   # shown when the question fails
    tests:                    # each test is all or nothing, for 1 point unless it says otherwise
      - name: examples
        cases:                # args has one item per parameter: here, one slice
          - {args: [[]], want: 0}
          - {args: [[1, 2, 3]], want: 6}
          - args: [[-4, 9]]   # without want, reference.go gives the answer
      - name: other slices
        points: 2
        hidden: true          # students see the verdict, never the cases
        generate: {from: random_numbers, count: 20}
    mistakes:                 # a student whose answers are this version's gets its hint
      - name: only the last number counts
        hint: What becomes of the total so far at each turn of your loop?
        code: |
          func sum(numbers []int) int {
              total := 0
              for _, x := range numbers {
                  total = x
              }
              return total
          }

  - func: divisor
    check: is_a_divisor       # several answers are right, so this function of reference.go judges
    tests:
      - points: 2
        cases: [{args: [1]}, {args: [2]}, {args: [4]}, {args: [7]}, {args: [15]}, {args: [49]}]

# More keys, which your editor describes if it reads suite.schema.json:
#   on a question   rules: {recursive: true, forbid: [sort, max, for]}   the method
#                   manual: true     the function returns a text, which you mark
#   or on a test    order: any       the list may come in any order
#                   output: true     compare what the function prints
#                   via: a_function  call this function of driver.go instead
#                   steps: 50000     a strict budget for each case
#   on a case       input: "3 4"     what fmt.Scan reads
#                   panics: true     the call must panic
