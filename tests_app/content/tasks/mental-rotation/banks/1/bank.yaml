published_on: 2026-12-25
fingerprint: ce47ac618dfe7949de15f057b98386c4c4d68f39b8c4bb3f206ec0222fe6740d
note: The first version. It is the output of tests_app/generators/cube_figures.py for the seed 1.
originality: >-
  The figures were made for this site by a program, in the manner of Shepard and Metzler's. None is taken or adapted
  from a published test or set of pictures.
items:
- key: scored-1
  data:
    cubes: [[1,2,0], [1,1,0], [1,0,0], [1,0,1], [1,0,2], [1,0,3], [1,0,4], [1,1,4], [1,2,4], [0,2,4]]
    turn: 60
    tilt: 25
- key: scored-2
  data:
    cubes: [[2,0,0], [2,0,1], [2,0,2], [2,1,2], [2,2,2], [2,2,3], [2,2,4], [2,2,5], [1,2,5], [0,2,5]]
    turn: 60
    tilt: 25
- key: scored-3
  data:
    cubes: [[0,0,0], [0,0,1], [1,0,1], [2,0,1], [2,0,2], [2,0,3], [2,0,4], [2,0,5], [2,1,5], [2,2,5]]
    turn: 60
    tilt: 25
- key: scored-4
  data:
    cubes: [[0,4,2], [0,4,3], [0,3,3], [0,2,3], [0,1,3], [0,0,3], [0,0,2], [0,0,1], [0,0,0], [1,0,0], [2,0,0]]
    turn: 60
    tilt: 25
- key: scored-5
  data:
    cubes: [[0,0,0], [0,1,0], [0,2,0], [0,2,1], [0,2,2], [0,2,3], [0,2,4], [0,3,4], [0,4,4], [1,4,4]]
    turn: 60
    tilt: 25
- key: scored-6
  data:
    cubes: [[2,3,4], [2,3,3], [2,2,3], [2,1,3], [2,0,3], [2,0,2], [2,0,1], [2,0,0], [1,0,0], [0,0,0]]
    turn: 60
    tilt: 25
- key: scored-7
  data:
    cubes: [[0,0,3], [0,0,2], [0,0,1], [0,0,0], [0,1,0], [0,2,0], [0,3,0], [0,3,1], [0,3,2], [1,3,2], [2,3,2]]
    turn: 60
    tilt: 25
- key: scored-8
  data:
    cubes: [[0,4,3], [1,4,3], [1,3,3], [1,2,3], [1,1,3], [1,0,3], [1,0,2], [1,0,1], [1,0,0], [2,0,0], [3,0,0]]
    turn: 60
    tilt: 25
- key: scored-9
  data:
    cubes: [[1,2,0], [1,1,0], [1,0,0], [1,0,1], [1,0,2], [1,0,3], [1,1,3], [1,2,3], [1,3,3], [0,3,3]]
    turn: 60
    tilt: 25
- key: scored-10
  data:
    cubes: [[0,2,3], [0,2,4], [0,1,4], [0,0,4], [0,0,3], [0,0,2], [0,0,1], [0,0,0], [1,0,0], [2,0,0]]
    turn: 60
    tilt: 25
- key: scored-11
  data:
    cubes: [[2,0,0], [2,0,1], [2,0,2], [2,1,2], [2,2,2], [2,3,2], [2,3,3], [2,3,4], [1,3,4], [0,3,4]]
    turn: 60
    tilt: 25
- key: scored-12
  data:
    cubes: [[0,0,0], [0,1,0], [0,1,1], [0,1,2], [0,1,3], [0,1,4], [0,2,4], [0,3,4], [0,4,4], [1,4,4], [2,4,4]]
    turn: 60
    tilt: 25
- key: practice-1
  part: practice
  data:
    cubes: [[2,3,5], [2,3,4], [2,2,4], [2,1,4], [2,0,4], [2,0,3], [2,0,2], [2,0,1], [2,0,0], [1,0,0], [0,0,0]]
    turn: 60
    tilt: 25
- key: practice-2
  part: practice
  data:
    cubes: [[0,2,4], [1,2,4], [1,1,4], [1,0,4], [1,0,3], [1,0,2], [1,0,1], [1,0,0], [2,0,0], [3,0,0]]
    turn: 60
    tilt: 25
- key: practice-3
  part: practice
  data:
    cubes: [[0,0,0], [0,0,1], [1,0,1], [2,0,1], [2,0,2], [2,0,3], [2,0,4], [2,0,5], [2,1,5], [2,2,5], [2,3,5]]
    turn: 60
    tilt: 25
- key: practice-4
  part: practice
  data:
    cubes: [[2,0,0], [2,0,1], [2,1,1], [2,2,1], [2,3,1], [2,3,2], [2,3,3], [1,3,3], [0,3,3]]
    turn: 60
    tilt: 25
- key: example-1
  part: example
  data:
    cubes: [[0,0,0], [0,1,0], [0,1,1], [0,1,2], [0,1,3], [0,1,4], [0,2,4], [0,3,4], [1,3,4], [2,3,4]]
    turn: 60
    tilt: 25
