chance-four-options:
  label: Chance level
  value: 25
  unit: "{value}%"
  basis_kind: construction
  basis: Each question has four options, and exactly one of them matches the key.
chance-two-answers:
  label: Chance level
  value: 50
  unit: "{value}%"
  basis_kind: construction
  basis: There are two answers, and each is right equally often.
reaction-lab-mean:
  label: Mean reaction time in one laboratory study
  value: 231
  unit: "{value} ms"
  population: 1,469 adults from the community, aged 18 to 65.
  collection: On a calibrated computer, with its delay left in. It was not measured in a browser.
  source: woods-2015
web-delay-lab:
  label: Extra time of web tasks, run in a laboratory
  value: 37
  unit: "{value} ms"
  population: The participants of one comparison of web and laboratory testing.
  collection: The mean difference from laboratory software.
  source: semmelmann-2017
web-delay-home:
  label: Extra time of web tasks, run at home
  value: 87
  unit: "{value} ms"
  population: The participants of one comparison of web and laboratory testing.
  collection: The mean difference from laboratory software.
  source: semmelmann-2017
stop-typical-range:
  label: Stopping times described as typical
  low: 200
  high: 250
  unit: "{value} ms"
  population: No sample. The remark describes healthy adults.
  collection: A remark in the paper's introduction. It is not the result of a study of norms.
  source: jana-2020
rotation-slope:
  label: Median slope in one study, with the middle half of its participants
  value: 10.8
  low: 8.8
  high: 15.6
  unit: "{value} ms per degree"
  population: 54 research participants.
  collection: >-
    A computer task with other shapes. Calculated from a teaching copy of the study's open data, over correct “same”
    trials. The paper does not state it.
  source: ganis-2015
rotation-accuracy:
  label: Median accuracy in one study
  value: 90
  unit: "{value}%"
  population: 54 research participants.
  collection: >-
    A computer task with other shapes. Calculated from a teaching copy of the study's open data. The paper does not
    state it.
  source: ganis-2015
rhythm-spread:
  label: Median spread in one study, with the middle half of its participants
  value: 29
  low: 23
  high: 39
  unit: "{value} ms"
  population: 30 research participants. Their musical training is not known here.
  collection: >-
    Tapping to clicks 600 ms apart, in four rounds. Calculated from the study's open data. The paper does not state it.
  source: baath-2012
