published_on: 2026-12-25
fingerprint: ba7514a3d2f9cb540f11c43ba6b3e6b48428188948d3652dc578ecb67acf9018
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
