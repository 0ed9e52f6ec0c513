title: {en: Sums, fr: Sommes}
questions:
  - func: double
    hint: Add it to itself.
    tests:
      - {name: small, cases: [{args: [3], want: 6}]}
      - {name: large, hidden: true, cases: [{args: [987001]}]}
  - func: quadruple
    tests:
      - {name: small, cases: [{args: [3], want: 12}]}
  - func: why
    manual: true
    points: 2
