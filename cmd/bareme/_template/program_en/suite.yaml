format: 1
title: Average

questions:
  - id: average
    func: main                # the whole program is run
    output: numbers           # compare only the numbers that it prints; or words, or true for lines
    tolerance: 0.005          # so 12.33 matches 12.3333
    prompts: free             # what it prints to ask for input does not count
    tests:
      - name: examples
        cases:
          - {input: "2\n10\n15\n", prints: "12.5"}
          - input: "1\n8\n"     # without prints, reference.go gives the output
      - name: other marks
        hidden: true          # students see the verdict, never the cases
        generate: {from: some_marks, count: 10}

  - id: no_marks
    func: main
    output: true
    prompts: free
    exit: true                # compare the exit status too
    tests:
      - cases: [{input: "0\n"}, {input: "0"}]

# Other keys, which your editor describes if it reads suite.schema.json:
#   on a question or a test   writes: true            compare the files that are left
#                             check: a_function       judge the output with func(input, output string) error
#   on a case                 argv: [add, milk]       the program's arguments
#                             files: {a.txt: "one"}   the files present at the start
