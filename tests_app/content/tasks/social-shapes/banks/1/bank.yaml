published_on: 2026-12-25
fingerprint: 77ee4a86cb63b8e60c719abc1699188ab5df6b0460b2c147d18e17887043d87a
note: The first version.
originality: >-
  The stories, animations, questions and options were written for this site by a language model. None is taken or adapted
  from a published test.
items:
- wdntmvnz
- wfgprnqt
- wwpnfpfd
- svwnbrgk
- nnhvdhjt
- tvjdnjkh
- bccjcvfk
- djxxdfkf
- xwpvfhsg
- kjmgnbxf
- zjvngjxr
- bhcccgmz
- tndswctr
- hmcnndhh
