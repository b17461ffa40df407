cases:
  - name: language/initialisers/${space.name}
    description: lists that are short, designated or without inner braces fill the right members, and zero the rest
    spec: C99 6.7.8, Initialization
    tier: ${space.tier}
    matrix: {space: [{name: constant, tier: smoke}, {name: private, tier: nightly}]}
    file: language/initialisers.cl
    kernel: in_${space.name}
    global: [12]
    args:
      - buffer: int
        expect:
          - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
          - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
          - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
          - [1, 2, 3, 4, 5, 0, 0, 0, 0, 0, 0, 0]
          - [1, 0, 0, 0, 2, 3, 0, 0, 0, 0, 0, 0]
          - [1, 2, 3, 4, 5, 6, 7, 0, 0, 0, 0, 0]
          - [1, 0, 2, 3, 0, 0, 4, 0, 0, 0, 0, 5]
          - [0, 0, 0, 2, 3, 0, 0, 0, 0, 4, 5, 1]
          - [0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2]
          - [1, 1, 1, 1, 2, 0, 0, 0, 0, 0, 0, 0]
          - [1, 0, 0, 0, 2, 3, 4, 5, 6, 7, 0, 0]
          - [0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 1, 0]
