published_on: 2026-12-25
fingerprint: b6d613cd17b5670e471ee8d922d2f1ca2e5775aa1b5ebf4b1edcf1e5d74a0f56
note: The first version.
originality: >-
  The scenes were drawn at random by this site's own generator. None is taken or adapted from a published test.
items:
- key: qtdcjgrj
  part: example
  data:
    noise: 182067511
    study: {bearing: 259, sun: {bearing: 334, elevation: 32}, climate: {warmth: 0.13, moisture: 0.46}}
    test: {bearing: 219, sun: {bearing: 134, elevation: 26}, climate: {warmth: 0.7, moisture: 0.91}}
  options:
  - key: wjjdgjjk
    data:
      mountains:
      - {magnitude: 0.78, phase: 42, height: 0.5, width: 0.65, shape: 0.31}
      - {magnitude: 0.93, phase: 126, height: 0.6, width: 0.69, shape: 0.28}
      - {magnitude: 0.69, phase: 246, height: 0.52, width: 0.63, shape: 0.1}
      - {magnitude: 1, phase: 295, height: 0.44, width: 0.55, shape: 0.74}
  - key: vwfxqzgn
    correct: true
    data:
      mountains:
      - {magnitude: 0.79, phase: 66, height: 0.35, width: 0.66, shape: 0.76}
      - {magnitude: 1.05, phase: 154, height: 0.5, width: 0.84, shape: 0.76}
      - {magnitude: 0.94, phase: 230, height: 0.51, width: 0.88, shape: 0.69}
      - {magnitude: 1.05, phase: 314, height: 0.47, width: 0.84, shape: 0.83}
  - key: bgmkxcfg
    data:
      mountains:
      - {magnitude: 0.68, phase: 21, height: 0.41, width: 0.62, shape: 0.43}
      - {magnitude: 0.92, phase: 154, height: 0.53, width: 0.9, shape: 0.15}
      - {magnitude: 1.13, phase: 246, height: 0.41, width: 0.56, shape: 0.03}
      - {magnitude: 1.08, phase: 311, height: 0.36, width: 0.68, shape: 0.07}
  - key: pqtftdpt
    data:
      mountains:
      - {magnitude: 1.05, phase: 64, height: 0.36, width: 0.6, shape: 0.07}
      - {magnitude: 0.98, phase: 133, height: 0.49, width: 0.89, shape: 0.37}
      - {magnitude: 0.95, phase: 240, height: 0.54, width: 0.57, shape: 0.01}
      - {magnitude: 1, phase: 293, height: 0.38, width: 0.83, shape: 0.2}
- key: bqgfvczc
  part: practice
  data:
    noise: 612406592
    study: {bearing: 341, sun: {bearing: 258, elevation: 27}, climate: {warmth: 0.88, moisture: 0.93}}
    test: {bearing: 21, sun: {bearing: 98, elevation: 40}, climate: {warmth: 0.36, moisture: 0.1}}
  options:
  - key: xzthkwfg
    data:
      mountains:
      - {magnitude: 1, phase: 39, height: 0.32, width: 0.64, shape: 0.06}
      - {magnitude: 1.06, phase: 113, height: 0.44, width: 0.81, shape: 0.9}
      - {magnitude: 0.68, phase: 216, height: 0.56, width: 0.73, shape: 0.37}
      - {magnitude: 0.83, phase: 337, height: 0.51, width: 0.89, shape: 0.93}
  - key: xjdzsggp
    data:
      mountains:
      - {magnitude: 1.03, phase: 24, height: 0.52, width: 0.88, shape: 0.94}
      - {magnitude: 0.71, phase: 137, height: 0.44, width: 0.89, shape: 0.9}
      - {magnitude: 1.13, phase: 240, height: 0.49, width: 0.83, shape: 0.51}
      - {magnitude: 0.9, phase: 309, height: 0.52, width: 0.77, shape: 0.99}
  - key: czxfjnmk
    correct: true
    data:
      mountains:
      - {magnitude: 0.87, phase: 41, height: 0.42, width: 0.87, shape: 0.68}
      - {magnitude: 1.05, phase: 139, height: 0.46, width: 0.64, shape: 0.98}
      - {magnitude: 1.01, phase: 224, height: 0.62, width: 0.82, shape: 0.17}
      - {magnitude: 1.09, phase: 336, height: 0.32, width: 0.85, shape: 0.76}
  - key: rszmmvqq
    data:
      mountains:
      - {magnitude: 0.9, phase: 36, height: 0.43, width: 0.56, shape: 0.95}
      - {magnitude: 0.65, phase: 112, height: 0.35, width: 0.86, shape: 0.11}
      - {magnitude: 0.97, phase: 234, height: 0.53, width: 0.89, shape: 0.37}
      - {magnitude: 1.05, phase: 325, height: 0.56, width: 0.7, shape: 0.83}
- key: mnbvxqbw
  data:
    noise: 810196379
    study: {bearing: 232, sun: {bearing: 308, elevation: 27}, climate: {warmth: 0.38, moisture: 0}}
    test: {bearing: 272, sun: {bearing: 200, elevation: 17}, climate: {warmth: 0.02, moisture: 0.44}}
  options:
  - key: jqwbttxh
    data:
      mountains:
      - {magnitude: 0.84, phase: 48, height: 0.31, width: 0.76, shape: 0.27}
      - {magnitude: 0.82, phase: 119, height: 0.54, width: 0.76, shape: 0.55}
      - {magnitude: 0.66, phase: 200, height: 0.38, width: 0.62, shape: 0.16}
      - {magnitude: 1, phase: 340, height: 0.62, width: 0.82, shape: 0.38}
  - key: nmprgnhc
    data:
      mountains:
      - {magnitude: 1.07, phase: 69, height: 0.31, width: 0.61, shape: 0.46}
      - {magnitude: 0.66, phase: 136, height: 0.45, width: 0.57, shape: 0.12}
      - {magnitude: 0.99, phase: 236, height: 0.48, width: 0.65, shape: 0.33}
      - {magnitude: 0.95, phase: 324, height: 0.56, width: 0.9, shape: 0.69}
  - key: vqrzjzkq
    correct: true
    data:
      mountains:
      - {magnitude: 0.86, phase: 48, height: 0.37, width: 0.66, shape: 0.87}
      - {magnitude: 0.67, phase: 155, height: 0.3, width: 0.61, shape: 0.9}
      - {magnitude: 0.89, phase: 212, height: 0.37, width: 0.58, shape: 0.78}
      - {magnitude: 0.91, phase: 338, height: 0.29, width: 0.79, shape: 0.84}
  - key: ffzvbqxt
    data:
      mountains:
      - {magnitude: 1.01, phase: 56, height: 0.48, width: 0.87, shape: 0.53}
      - {magnitude: 0.8, phase: 133, height: 0.28, width: 0.79, shape: 0.09}
      - {magnitude: 1.07, phase: 214, height: 0.29, width: 0.76, shape: 0.88}
      - {magnitude: 1.03, phase: 314, height: 0.54, width: 0.74, shape: 0.36}
- key: wpxsqwzg
  data:
    noise: 330787844
    study: {bearing: 281, sun: {bearing: 8, elevation: 30}, climate: {warmth: 0.48, moisture: 0.89}}
    test: {bearing: 241, sun: {bearing: 179, elevation: 39}, climate: {warmth: 0.03, moisture: 0.36}}
  options:
  - key: wpbtdhpd
    data:
      mountains:
      - {magnitude: 1, phase: 37, height: 0.28, width: 0.56, shape: 0.83}
      - {magnitude: 0.88, phase: 141, height: 0.38, width: 0.65, shape: 0.82}
      - {magnitude: 1.11, phase: 242, height: 0.37, width: 0.78, shape: 0.1}
      - {magnitude: 0.68, phase: 306, height: 0.54, width: 0.88, shape: 0.98}
  - key: fzwjwzpz
    correct: true
    data:
      mountains:
      - {magnitude: 0.81, phase: 33, height: 0.29, width: 0.67, shape: 0.92}
      - {magnitude: 0.76, phase: 133, height: 0.41, width: 0.89, shape: 0.43}
      - {magnitude: 0.93, phase: 231, height: 0.6, width: 0.88, shape: 0.29}
      - {magnitude: 0.7, phase: 305, height: 0.41, width: 0.66, shape: 0.55}
  - key: cqchnbhd
    data:
      mountains:
      - {magnitude: 0.66, phase: 33, height: 0.61, width: 0.88, shape: 0.5}
      - {magnitude: 0.76, phase: 157, height: 0.28, width: 0.71, shape: 0.79}
      - {magnitude: 1.11, phase: 240, height: 0.58, width: 0.66, shape: 0.32}
      - {magnitude: 0.95, phase: 291, height: 0.51, width: 0.81, shape: 0.84}
  - key: tqwpfpgk
    data:
      mountains:
      - {magnitude: 0.75, phase: 21, height: 0.51, width: 0.59, shape: 0.75}
      - {magnitude: 0.76, phase: 143, height: 0.37, width: 0.85, shape: 0.09}
      - {magnitude: 0.81, phase: 225, height: 0.54, width: 0.7, shape: 0.55}
      - {magnitude: 0.95, phase: 294, height: 0.55, width: 0.78, shape: 0.83}
- key: vzbnrwdd
  data:
    noise: 778479113
    study: {bearing: 20, sun: {bearing: 291, elevation: 31}, climate: {warmth: 0.07, moisture: 0.32}}
    test: {bearing: 340, sun: {bearing: 48, elevation: 17}, climate: {warmth: 0.76, moisture: 0.38}}
  options:
  - key: pmzbfhzd
    data:
      mountains:
      - {magnitude: 0.65, phase: 58, height: 0.29, width: 0.59, shape: 0.27}
      - {magnitude: 1.1, phase: 143, height: 0.5, width: 0.67, shape: 0.1}
      - {magnitude: 1.08, phase: 239, height: 0.32, width: 0.86, shape: 0.07}
      - {magnitude: 0.91, phase: 321, height: 0.39, width: 0.89, shape: 0.13}
  - key: xcsmczvt
    data:
      mountains:
      - {magnitude: 1.1, phase: 28, height: 0.32, width: 0.8, shape: 0.16}
      - {magnitude: 1.06, phase: 123, height: 0.3, width: 0.84, shape: 0.58}
      - {magnitude: 0.89, phase: 218, height: 0.51, width: 0.75, shape: 0.98}
      - {magnitude: 0.77, phase: 321, height: 0.51, width: 0.71, shape: 0.7}
  - key: skvmkjmw
    data:
      mountains:
      - {magnitude: 0.91, phase: 54, height: 0.55, width: 0.65, shape: 0.19}
      - {magnitude: 1.09, phase: 117, height: 0.45, width: 0.64, shape: 0.26}
      - {magnitude: 0.72, phase: 206, height: 0.35, width: 0.66, shape: 0.67}
      - {magnitude: 0.75, phase: 332, height: 0.34, width: 0.83, shape: 0.17}
  - key: wpwrhvsz
    correct: true
    data:
      mountains:
      - {magnitude: 1.1, phase: 22, height: 0.33, width: 0.6, shape: 0.12}
      - {magnitude: 0.94, phase: 115, height: 0.31, width: 0.6, shape: 0.31}
      - {magnitude: 1.12, phase: 226, height: 0.44, width: 0.82, shape: 0.27}
      - {magnitude: 0.88, phase: 320, height: 0.28, width: 0.82, shape: 0.26}
- key: jjgsvtbz
  data:
    noise: 573295881
    study: {bearing: 158, sun: {bearing: 239, elevation: 26}, climate: {warmth: 0.72, moisture: 0.66}}
    test: {bearing: 198, sun: {bearing: 128, elevation: 19}, climate: {warmth: 0.18, moisture: 0.16}}
  options:
  - key: qfrcwjfh
    correct: true
    data:
      mountains:
      - {magnitude: 1, phase: 27, height: 0.37, width: 0.8, shape: 0.42}
      - {magnitude: 0.71, phase: 148, height: 0.34, width: 0.85, shape: 0.28}
      - {magnitude: 0.92, phase: 211, height: 0.58, width: 0.58, shape: 0.02}
      - {magnitude: 0.78, phase: 324, height: 0.62, width: 0.56, shape: 0.94}
  - key: rzftzrsj
    data:
      mountains:
      - {magnitude: 0.94, phase: 64, height: 0.48, width: 0.82, shape: 0.25}
      - {magnitude: 1.02, phase: 145, height: 0.36, width: 0.85, shape: 0.65}
      - {magnitude: 0.87, phase: 211, height: 0.56, width: 0.67, shape: 0.32}
      - {magnitude: 0.67, phase: 300, height: 0.37, width: 0.89, shape: 0.04}
  - key: kzqngcpp
    data:
      mountains:
      - {magnitude: 1.04, phase: 43, height: 0.38, width: 0.83, shape: 0.11}
      - {magnitude: 0.97, phase: 148, height: 0.61, width: 0.56, shape: 0.07}
      - {magnitude: 0.84, phase: 229, height: 0.56, width: 0.56, shape: 0.35}
      - {magnitude: 0.96, phase: 298, height: 0.58, width: 0.67, shape: 0.04}
  - key: gbbkrjqk
    data:
      mountains:
      - {magnitude: 0.95, phase: 39, height: 0.44, width: 0.86, shape: 0.23}
      - {magnitude: 1, phase: 150, height: 0.59, width: 0.69, shape: 0.52}
      - {magnitude: 0.82, phase: 212, height: 0.4, width: 0.62, shape: 0.13}
      - {magnitude: 0.7, phase: 308, height: 0.31, width: 0.87, shape: 0.87}
- key: pngschsq
  data:
    noise: 11330254
    study: {bearing: 146, sun: {bearing: 200, elevation: 37}, climate: {warmth: 0.48, moisture: 0.16}}
    test: {bearing: 106, sun: {bearing: 24, elevation: 21}, climate: {warmth: 0.24, moisture: 0.92}}
  options:
  - key: kqcbhwwv
    data:
      mountains:
      - {magnitude: 0.83, phase: 38, height: 0.42, width: 0.73, shape: 0.42}
      - {magnitude: 0.71, phase: 119, height: 0.62, width: 0.84, shape: 1}
      - {magnitude: 1.04, phase: 224, height: 0.28, width: 0.72, shape: 0.1}
      - {magnitude: 0.8, phase: 331, height: 0.46, width: 0.6, shape: 0.8}
  - key: drdxdwbm
    data:
      mountains:
      - {magnitude: 0.99, phase: 31, height: 0.31, width: 0.63, shape: 0.24}
      - {magnitude: 1.07, phase: 127, height: 0.33, width: 0.59, shape: 0.34}
      - {magnitude: 1.03, phase: 223, height: 0.28, width: 0.64, shape: 0.07}
      - {magnitude: 1.02, phase: 330, height: 0.4, width: 0.58, shape: 0.1}
  - key: xbcgqmwv
    correct: true
    data:
      mountains:
      - {magnitude: 0.79, phase: 51, height: 0.45, width: 0.63, shape: 0.43}
      - {magnitude: 0.77, phase: 114, height: 0.5, width: 0.67, shape: 0.18}
      - {magnitude: 0.72, phase: 235, height: 0.58, width: 0.61, shape: 0.01}
      - {magnitude: 1.14, phase: 312, height: 0.34, width: 0.72, shape: 0.8}
  - key: ssdwrjdn
    data:
      mountains:
      - {magnitude: 0.97, phase: 67, height: 0.54, width: 0.65, shape: 0.43}
      - {magnitude: 0.71, phase: 121, height: 0.36, width: 0.55, shape: 0.28}
      - {magnitude: 1.05, phase: 237, height: 0.58, width: 0.64, shape: 0.81}
      - {magnitude: 0.82, phase: 315, height: 0.39, width: 0.71, shape: 0.14}
- key: rdrkrhkz
  data:
    noise: 560680824
    study: {bearing: 24, sun: {bearing: 77, elevation: 30}, climate: {warmth: 0.99, moisture: 0.35}}
    test: {bearing: 64, sun: {bearing: 11, elevation: 24}, climate: {warmth: 0.76, moisture: 0.99}}
  options:
  - key: mkkxkmfd
    correct: true
    data:
      mountains:
      - {magnitude: 0.81, phase: 52, height: 0.34, width: 0.61, shape: 0.65}
      - {magnitude: 0.78, phase: 122, height: 0.51, width: 0.68, shape: 0.22}
      - {magnitude: 0.83, phase: 235, height: 0.46, width: 0.81, shape: 0.75}
      - {magnitude: 0.69, phase: 310, height: 0.51, width: 0.71, shape: 0.9}
  - key: bgxjxghp
    data:
      mountains:
      - {magnitude: 0.73, phase: 46, height: 0.42, width: 0.64, shape: 0.61}
      - {magnitude: 1.05, phase: 123, height: 0.57, width: 0.84, shape: 0.26}
      - {magnitude: 0.73, phase: 216, height: 0.32, width: 0.89, shape: 0.1}
      - {magnitude: 0.81, phase: 320, height: 0.59, width: 0.74, shape: 0.22}
  - key: fkfgsvzz
    data:
      mountains:
      - {magnitude: 0.79, phase: 51, height: 0.37, width: 0.62, shape: 0.02}
      - {magnitude: 1, phase: 134, height: 0.59, width: 0.65, shape: 0.5}
      - {magnitude: 0.7, phase: 213, height: 0.56, width: 0.85, shape: 0.08}
      - {magnitude: 0.88, phase: 308, height: 0.39, width: 0.69, shape: 0.05}
  - key: qvrrxgrx
    data:
      mountains:
      - {magnitude: 1.09, phase: 47, height: 0.33, width: 0.76, shape: 0.19}
      - {magnitude: 0.86, phase: 118, height: 0.37, width: 0.56, shape: 0.31}
      - {magnitude: 0.67, phase: 212, height: 0.35, width: 0.85, shape: 0.85}
      - {magnitude: 0.88, phase: 336, height: 0.33, width: 0.57, shape: 0.09}
- key: nztzgqnf
  data:
    noise: 810352349
    study: {bearing: 18, sun: {bearing: 311, elevation: 22}, climate: {warmth: 0.18, moisture: 0.25}}
    test: {bearing: 58, sun: {bearing: 139, elevation: 35}, climate: {warmth: 0.91, moisture: 0.05}}
  options:
  - key: vdxgwqmr
    correct: true
    data:
      mountains:
      - {magnitude: 0.66, phase: 32, height: 0.46, width: 0.73, shape: 0.92}
      - {magnitude: 0.96, phase: 132, height: 0.56, width: 0.83, shape: 0.89}
      - {magnitude: 0.73, phase: 214, height: 0.37, width: 0.56, shape: 0.38}
      - {magnitude: 0.98, phase: 314, height: 0.34, width: 0.62, shape: 0.79}
  - key: dwkdprrv
    data:
      mountains:
      - {magnitude: 0.82, phase: 37, height: 0.61, width: 0.77, shape: 0.97}
      - {magnitude: 0.8, phase: 112, height: 0.56, width: 0.83, shape: 0.6}
      - {magnitude: 0.72, phase: 232, height: 0.6, width: 0.56, shape: 0.62}
      - {magnitude: 0.82, phase: 320, height: 0.32, width: 0.81, shape: 0.32}
  - key: gshnjttb
    data:
      mountains:
      - {magnitude: 0.84, phase: 29, height: 0.53, width: 0.78, shape: 0.26}
      - {magnitude: 0.7, phase: 125, height: 0.4, width: 0.82, shape: 0.14}
      - {magnitude: 0.93, phase: 248, height: 0.56, width: 0.66, shape: 0.25}
      - {magnitude: 0.95, phase: 310, height: 0.49, width: 0.85, shape: 0.71}
  - key: sbqwrkcn
    data:
      mountains:
      - {magnitude: 0.68, phase: 46, height: 0.39, width: 0.82, shape: 0.83}
      - {magnitude: 0.99, phase: 118, height: 0.47, width: 0.7, shape: 0.13}
      - {magnitude: 1.15, phase: 205, height: 0.54, width: 0.86, shape: 0.4}
      - {magnitude: 0.9, phase: 314, height: 0.35, width: 0.65, shape: 0.07}
- key: kqgwxvtq
  data:
    noise: 9579833
    study: {bearing: 257, sun: {bearing: 182, elevation: 27}, climate: {warmth: 0.71, moisture: 0.04}}
    test: {bearing: 217, sun: {bearing: 279, elevation: 37}, climate: {warmth: 0.12, moisture: 0.86}}
  options:
  - key: dcsqvrqd
    data:
      mountains:
      - {magnitude: 1.01, phase: 40, height: 0.49, width: 0.72, shape: 0.04}
      - {magnitude: 1.13, phase: 117, height: 0.49, width: 0.79, shape: 0.66}
      - {magnitude: 0.78, phase: 238, height: 0.32, width: 0.86, shape: 0.12}
      - {magnitude: 0.91, phase: 315, height: 0.38, width: 0.69, shape: 0.03}
  - key: fwpqpwbj
    data:
      mountains:
      - {magnitude: 0.69, phase: 66, height: 0.45, width: 0.64, shape: 0.2}
      - {magnitude: 0.96, phase: 153, height: 0.52, width: 0.78, shape: 0.96}
      - {magnitude: 0.89, phase: 225, height: 0.4, width: 0.65, shape: 0.67}
      - {magnitude: 0.82, phase: 331, height: 0.6, width: 0.74, shape: 0.22}
  - key: ttmdwthd
    data:
      mountains:
      - {magnitude: 0.76, phase: 20, height: 0.47, width: 0.83, shape: 0.03}
      - {magnitude: 1.1, phase: 118, height: 0.37, width: 0.83, shape: 1}
      - {magnitude: 0.93, phase: 245, height: 0.36, width: 0.67, shape: 0.34}
      - {magnitude: 1.02, phase: 319, height: 0.62, width: 0.71, shape: 0.33}
  - key: fkkpvrfm
    correct: true
    data:
      mountains:
      - {magnitude: 0.87, phase: 48, height: 0.59, width: 0.65, shape: 0.66}
      - {magnitude: 0.93, phase: 150, height: 0.32, width: 0.74, shape: 0.76}
      - {magnitude: 0.98, phase: 233, height: 0.41, width: 0.86, shape: 0.2}
      - {magnitude: 1, phase: 320, height: 0.37, width: 0.68, shape: 0.75}
- key: chzkdtkh
  data:
    noise: 795421675
    study: {bearing: 66, sun: {bearing: 13, elevation: 23}, climate: {warmth: 0.96, moisture: 0.69}}
    test: {bearing: 26, sun: {bearing: 109, elevation: 31}, climate: {warmth: 0.01, moisture: 0.04}}
  options:
  - key: dtwmqjtw
    data:
      mountains:
      - {magnitude: 0.84, phase: 41, height: 0.48, width: 0.81, shape: 0.72}
      - {magnitude: 1.08, phase: 123, height: 0.45, width: 0.78, shape: 0.95}
      - {magnitude: 1.15, phase: 217, height: 0.39, width: 0.68, shape: 0.64}
      - {magnitude: 0.84, phase: 333, height: 0.29, width: 0.58, shape: 0.74}
  - key: psdmhrqd
    data:
      mountains:
      - {magnitude: 0.89, phase: 36, height: 0.49, width: 0.64, shape: 0.9}
      - {magnitude: 0.77, phase: 137, height: 0.52, width: 0.58, shape: 0.44}
      - {magnitude: 0.74, phase: 220, height: 0.41, width: 0.84, shape: 0.24}
      - {magnitude: 0.96, phase: 338, height: 0.57, width: 0.61, shape: 0.02}
  - key: gxqxtmgt
    data:
      mountains:
      - {magnitude: 0.75, phase: 54, height: 0.5, width: 0.9, shape: 0.76}
      - {magnitude: 0.8, phase: 134, height: 0.41, width: 0.7, shape: 0.78}
      - {magnitude: 1.03, phase: 213, height: 0.45, width: 0.77, shape: 0.28}
      - {magnitude: 0.91, phase: 315, height: 0.6, width: 0.66, shape: 0.6}
  - key: wscxxmtd
    correct: true
    data:
      mountains:
      - {magnitude: 0.68, phase: 63, height: 0.36, width: 0.81, shape: 0.8}
      - {magnitude: 0.95, phase: 133, height: 0.49, width: 0.59, shape: 0.95}
      - {magnitude: 1.04, phase: 211, height: 0.53, width: 0.8, shape: 0.25}
      - {magnitude: 0.69, phase: 297, height: 0.28, width: 0.67, shape: 0.45}
- key: kcdjxvdt
  data:
    noise: 602603494
    study: {bearing: 317, sun: {bearing: 34, elevation: 29}, climate: {warmth: 0.65, moisture: 0.83}}
    test: {bearing: 277, sun: {bearing: 211, elevation: 38}, climate: {warmth: 0.9, moisture: 0.08}}
  options:
  - key: szfrfqzf
    correct: true
    data:
      mountains:
      - {magnitude: 0.83, phase: 63, height: 0.31, width: 0.55, shape: 0.95}
      - {magnitude: 1.1, phase: 157, height: 0.56, width: 0.75, shape: 0.69}
      - {magnitude: 0.81, phase: 245, height: 0.61, width: 0.64, shape: 0.07}
      - {magnitude: 1.06, phase: 335, height: 0.58, width: 0.73, shape: 0.1}
  - key: mmnzbmtp
    data:
      mountains:
      - {magnitude: 0.84, phase: 49, height: 0.49, width: 0.6, shape: 0.49}
      - {magnitude: 0.83, phase: 152, height: 0.3, width: 0.75, shape: 0.02}
      - {magnitude: 0.95, phase: 213, height: 0.62, width: 0.62, shape: 0.08}
      - {magnitude: 1.06, phase: 334, height: 0.54, width: 0.62, shape: 0.33}
  - key: rdmnknrd
    data:
      mountains:
      - {magnitude: 0.72, phase: 48, height: 0.46, width: 0.67, shape: 0.06}
      - {magnitude: 1.12, phase: 159, height: 0.32, width: 0.78, shape: 0.33}
      - {magnitude: 0.71, phase: 239, height: 0.47, width: 0.74, shape: 0.03}
      - {magnitude: 0.9, phase: 338, height: 0.54, width: 0.88, shape: 0.28}
  - key: xzdpbbvq
    data:
      mountains:
      - {magnitude: 1.07, phase: 66, height: 0.28, width: 0.67, shape: 0.51}
      - {magnitude: 1.05, phase: 154, height: 0.44, width: 0.79, shape: 0.07}
      - {magnitude: 0.75, phase: 245, height: 0.47, width: 0.64, shape: 0.78}
      - {magnitude: 1.02, phase: 324, height: 0.58, width: 0.66, shape: 0.52}
- key: fspdtkmv
  data:
    noise: 995834476
    study: {bearing: 161, sun: {bearing: 214, elevation: 40}, climate: {warmth: 0.82, moisture: 0.77}}
    test: {bearing: 121, sun: {bearing: 54, elevation: 32}, climate: {warmth: 0.42, moisture: 0.11}}
  options:
  - key: gghqmkns
    data:
      mountains:
      - {magnitude: 1.01, phase: 55, height: 0.56, width: 0.81, shape: 0.69}
      - {magnitude: 0.7, phase: 136, height: 0.5, width: 0.76, shape: 0.57}
      - {magnitude: 1.02, phase: 249, height: 0.43, width: 0.72, shape: 0.97}
      - {magnitude: 0.72, phase: 320, height: 0.31, width: 0.82, shape: 0.42}
  - key: gshhkksc
    data:
      mountains:
      - {magnitude: 0.74, phase: 44, height: 0.41, width: 0.77, shape: 0.77}
      - {magnitude: 0.74, phase: 140, height: 0.31, width: 0.82, shape: 0.77}
      - {magnitude: 0.97, phase: 212, height: 0.45, width: 0.56, shape: 0.73}
      - {magnitude: 1, phase: 318, height: 0.54, width: 0.64, shape: 0.51}
  - key: gmfpvsnj
    data:
      mountains:
      - {magnitude: 1.08, phase: 64, height: 0.43, width: 0.68, shape: 0.26}
      - {magnitude: 0.71, phase: 152, height: 0.49, width: 0.79, shape: 0.98}
      - {magnitude: 0.86, phase: 218, height: 0.48, width: 0.58, shape: 0.27}
      - {magnitude: 0.67, phase: 321, height: 0.3, width: 0.65, shape: 0.98}
  - key: zdjvkfnb
    correct: true
    data:
      mountains:
      - {magnitude: 1, phase: 65, height: 0.38, width: 0.77, shape: 0.67}
      - {magnitude: 0.72, phase: 124, height: 0.41, width: 0.69, shape: 0.93}
      - {magnitude: 0.72, phase: 216, height: 0.59, width: 0.87, shape: 0.9}
      - {magnitude: 1.03, phase: 320, height: 0.62, width: 0.63, shape: 0.59}
- key: xvgnttxd
  data:
    noise: 273481014
    study: {bearing: 126, sun: {bearing: 205, elevation: 36}, climate: {warmth: 0.83, moisture: 0.95}}
    test: {bearing: 166, sun: {bearing: 115, elevation: 27}, climate: {warmth: 0.61, moisture: 0.18}}
  options:
  - key: hnhtrhvk
    data:
      mountains:
      - {magnitude: 0.74, phase: 67, height: 0.44, width: 0.58, shape: 0.21}
      - {magnitude: 0.75, phase: 144, height: 0.36, width: 0.84, shape: 0.21}
      - {magnitude: 0.68, phase: 233, height: 0.41, width: 0.56, shape: 0.16}
      - {magnitude: 0.85, phase: 339, height: 0.48, width: 0.6, shape: 0.06}
  - key: frcjcxft
    correct: true
    data:
      mountains:
      - {magnitude: 1, phase: 55, height: 0.53, width: 0.56, shape: 0.24}
      - {magnitude: 0.83, phase: 151, height: 0.35, width: 0.88, shape: 0.46}
      - {magnitude: 1.06, phase: 216, height: 0.37, width: 0.65, shape: 0.74}
      - {magnitude: 0.9, phase: 316, height: 0.44, width: 0.71, shape: 0.3}
  - key: rrfwrkzc
    data:
      mountains:
      - {magnitude: 0.65, phase: 57, height: 0.54, width: 0.61, shape: 0.92}
      - {magnitude: 0.81, phase: 158, height: 0.55, width: 0.89, shape: 0.23}
      - {magnitude: 1.07, phase: 223, height: 0.52, width: 0.56, shape: 0.1}
      - {magnitude: 0.73, phase: 331, height: 0.5, width: 0.78, shape: 0.59}
  - key: wpzqgtpd
    data:
      mountains:
      - {magnitude: 0.65, phase: 56, height: 0.46, width: 0.74, shape: 0.02}
      - {magnitude: 0.81, phase: 155, height: 0.28, width: 0.84, shape: 0.33}
      - {magnitude: 0.9, phase: 226, height: 0.53, width: 0.8, shape: 0.08}
      - {magnitude: 0.65, phase: 319, height: 0.47, width: 0.85, shape: 0.48}
- key: vcbfrrbf
  data:
    noise: 938779267
    study: {bearing: 296, sun: {bearing: 24, elevation: 31}, climate: {warmth: 0.51, moisture: 0.93}}
    test: {bearing: 336, sun: {bearing: 273, elevation: 37}, climate: {warmth: 0.19, moisture: 0.2}}
  options:
  - key: cpfkhxqg
    data:
      mountains:
      - {magnitude: 0.79, phase: 25, height: 0.34, width: 0.63, shape: 0.22}
      - {magnitude: 0.85, phase: 140, height: 0.41, width: 0.88, shape: 0.55}
      - {magnitude: 1.01, phase: 247, height: 0.42, width: 0.56, shape: 0.47}
      - {magnitude: 1.01, phase: 303, height: 0.61, width: 0.85, shape: 0.83}
  - key: wvxxzpkj
    data:
      mountains:
      - {magnitude: 1.04, phase: 34, height: 0.3, width: 0.55, shape: 0.08}
      - {magnitude: 0.95, phase: 130, height: 0.41, width: 0.6, shape: 0.39}
      - {magnitude: 0.77, phase: 214, height: 0.39, width: 0.62, shape: 0.31}
      - {magnitude: 1.01, phase: 323, height: 0.61, width: 0.73, shape: 0.25}
  - key: zchjhnvc
    correct: true
    data:
      mountains:
      - {magnitude: 1.06, phase: 31, height: 0.31, width: 0.61, shape: 0.28}
      - {magnitude: 1.09, phase: 139, height: 0.32, width: 0.88, shape: 0}
      - {magnitude: 0.87, phase: 201, height: 0.39, width: 0.62, shape: 0.03}
      - {magnitude: 0.77, phase: 329, height: 0.38, width: 0.76, shape: 0}
  - key: qbfdwqgc
    data:
      mountains:
      - {magnitude: 0.79, phase: 28, height: 0.52, width: 0.69, shape: 0.29}
      - {magnitude: 1.11, phase: 150, height: 0.37, width: 0.82, shape: 0.33}
      - {magnitude: 0.81, phase: 230, height: 0.54, width: 0.72, shape: 0.49}
      - {magnitude: 0.95, phase: 318, height: 0.37, width: 0.71, shape: 0.04}
- key: mwcgshwx
  data:
    noise: 570719681
    study: {bearing: 256, sun: {bearing: 180, elevation: 31}, climate: {warmth: 0.66, moisture: 0.24}}
    test: {bearing: 216, sun: {bearing: 282, elevation: 21}, climate: {warmth: 0.12, moisture: 0.36}}
  options:
  - key: sncbzrds
    data:
      mountains:
      - {magnitude: 0.8, phase: 44, height: 0.5, width: 0.64, shape: 0.16}
      - {magnitude: 0.98, phase: 116, height: 0.48, width: 0.64, shape: 0.32}
      - {magnitude: 1.02, phase: 246, height: 0.44, width: 0.57, shape: 0.23}
      - {magnitude: 1.03, phase: 319, height: 0.5, width: 0.69, shape: 0.6}
  - key: fmtzcqmd
    data:
      mountains:
      - {magnitude: 0.91, phase: 48, height: 0.32, width: 0.73, shape: 0.94}
      - {magnitude: 1.01, phase: 156, height: 0.55, width: 0.76, shape: 0.43}
      - {magnitude: 1, phase: 238, height: 0.49, width: 0.64, shape: 0.53}
      - {magnitude: 0.85, phase: 299, height: 0.54, width: 0.84, shape: 0.73}
  - key: hdxvfwgz
    correct: true
    data:
      mountains:
      - {magnitude: 0.65, phase: 55, height: 0.37, width: 0.55, shape: 0.94}
      - {magnitude: 0.91, phase: 148, height: 0.52, width: 0.59, shape: 0.03}
      - {magnitude: 0.73, phase: 232, height: 0.37, width: 0.6, shape: 0.41}
      - {magnitude: 1.1, phase: 313, height: 0.54, width: 0.71, shape: 0.51}
  - key: vpddsfcn
    data:
      mountains:
      - {magnitude: 0.93, phase: 30, height: 0.37, width: 0.8, shape: 0.07}
      - {magnitude: 0.72, phase: 141, height: 0.48, width: 0.65, shape: 0.5}
      - {magnitude: 0.7, phase: 246, height: 0.29, width: 0.56, shape: 0.59}
      - {magnitude: 1.03, phase: 312, height: 0.5, width: 0.84, shape: 0.82}
- key: hdhphzpb
  data:
    noise: 586210876
    study: {bearing: 216, sun: {bearing: 273, elevation: 30}, climate: {warmth: 0.67, moisture: 0.81}}
    test: {bearing: 256, sun: {bearing: 168, elevation: 18}, climate: {warmth: 0.48, moisture: 0.07}}
  options:
  - key: hvbggntt
    data:
      mountains:
      - {magnitude: 1, phase: 64, height: 0.3, width: 0.84, shape: 0.63}
      - {magnitude: 0.82, phase: 157, height: 0.37, width: 0.75, shape: 0.92}
      - {magnitude: 0.99, phase: 240, height: 0.53, width: 0.79, shape: 0.29}
      - {magnitude: 0.91, phase: 313, height: 0.44, width: 0.67, shape: 0.24}
  - key: mmfbqjtw
    correct: true
    data:
      mountains:
      - {magnitude: 1.03, phase: 57, height: 0.56, width: 0.8, shape: 0.99}
      - {magnitude: 0.91, phase: 135, height: 0.48, width: 0.58, shape: 0.58}
      - {magnitude: 1.04, phase: 239, height: 0.36, width: 0.89, shape: 0.57}
      - {magnitude: 0.95, phase: 298, height: 0.43, width: 0.59, shape: 0.4}
  - key: gwhfvrqw
    data:
      mountains:
      - {magnitude: 1.01, phase: 67, height: 0.3, width: 0.74, shape: 0.79}
      - {magnitude: 1.07, phase: 157, height: 0.55, width: 0.9, shape: 0.13}
      - {magnitude: 1.1, phase: 227, height: 0.61, width: 0.77, shape: 0.21}
      - {magnitude: 0.67, phase: 292, height: 0.58, width: 0.73, shape: 0.29}
  - key: mvvvshfj
    data:
      mountains:
      - {magnitude: 1.05, phase: 64, height: 0.46, width: 0.75, shape: 0.45}
      - {magnitude: 1.04, phase: 155, height: 0.46, width: 0.75, shape: 0.21}
      - {magnitude: 0.89, phase: 239, height: 0.42, width: 0.71, shape: 0.28}
      - {magnitude: 1.01, phase: 299, height: 0.62, width: 0.55, shape: 0.05}
- key: hqsgtvrp
  data:
    noise: 189265718
    study: {bearing: 35, sun: {bearing: 319, elevation: 40}, climate: {warmth: 0.13, moisture: 0.78}}
    test: {bearing: 75, sun: {bearing: 128, elevation: 29}, climate: {warmth: 0.42, moisture: 0.03}}
  options:
  - key: nhbwdbph
    data:
      mountains:
      - {magnitude: 1.05, phase: 57, height: 0.51, width: 0.85, shape: 0.9}
      - {magnitude: 0.93, phase: 121, height: 0.49, width: 0.75, shape: 0.36}
      - {magnitude: 1.1, phase: 235, height: 0.38, width: 0.56, shape: 0.92}
      - {magnitude: 0.86, phase: 320, height: 0.55, width: 0.71, shape: 0.24}
  - key: wrxdtbkj
    correct: true
    data:
      mountains:
      - {magnitude: 0.65, phase: 47, height: 0.51, width: 0.86, shape: 0.98}
      - {magnitude: 0.78, phase: 147, height: 0.37, width: 0.8, shape: 0.06}
      - {magnitude: 1.06, phase: 235, height: 0.57, width: 0.57, shape: 0.84}
      - {magnitude: 1.03, phase: 304, height: 0.56, width: 0.64, shape: 0.55}
  - key: grjpwmqz
    data:
      mountains:
      - {magnitude: 0.93, phase: 58, height: 0.61, width: 0.69, shape: 0.82}
      - {magnitude: 1.05, phase: 126, height: 0.43, width: 0.73, shape: 0.38}
      - {magnitude: 0.89, phase: 242, height: 0.59, width: 0.61, shape: 0.6}
      - {magnitude: 0.83, phase: 340, height: 0.34, width: 0.61, shape: 0.13}
  - key: phbbkjxp
    data:
      mountains:
      - {magnitude: 0.71, phase: 60, height: 0.55, width: 0.76, shape: 0.01}
      - {magnitude: 0.93, phase: 157, height: 0.39, width: 0.84, shape: 0.16}
      - {magnitude: 0.95, phase: 219, height: 0.61, width: 0.56, shape: 0.93}
      - {magnitude: 0.83, phase: 339, height: 0.61, width: 0.63, shape: 0.28}
- key: shqsrhkc
  data:
    noise: 22807568
    study: {bearing: 18, sun: {bearing: 107, elevation: 29}, climate: {warmth: 0.78, moisture: 0.99}}
    test: {bearing: 338, sun: {bearing: 270, elevation: 18}, climate: {warmth: 0.47, moisture: 0.49}}
  options:
  - key: nwptqkpq
    data:
      mountains:
      - {magnitude: 0.94, phase: 35, height: 0.57, width: 0.63, shape: 0.6}
      - {magnitude: 1.07, phase: 118, height: 0.4, width: 0.75, shape: 0.41}
      - {magnitude: 0.67, phase: 208, height: 0.54, width: 0.79, shape: 0.51}
      - {magnitude: 0.92, phase: 333, height: 0.37, width: 0.66, shape: 0}
  - key: kvxpthcs
    data:
      mountains:
      - {magnitude: 1, phase: 22, height: 0.43, width: 0.58, shape: 0.09}
      - {magnitude: 0.76, phase: 115, height: 0.31, width: 0.77, shape: 0.41}
      - {magnitude: 1, phase: 226, height: 0.44, width: 0.65, shape: 0.43}
      - {magnitude: 1.15, phase: 330, height: 0.35, width: 0.74, shape: 0.37}
  - key: wncttnxr
    correct: true
    data:
      mountains:
      - {magnitude: 0.81, phase: 40, height: 0.3, width: 0.7, shape: 0.14}
      - {magnitude: 0.95, phase: 144, height: 0.44, width: 0.65, shape: 0.01}
      - {magnitude: 0.71, phase: 249, height: 0.6, width: 0.59, shape: 0.38}
      - {magnitude: 0.92, phase: 324, height: 0.36, width: 0.69, shape: 0.58}
  - key: dqzkwnbg
    data:
      mountains:
      - {magnitude: 0.89, phase: 54, height: 0.36, width: 0.81, shape: 0.3}
      - {magnitude: 1.02, phase: 120, height: 0.4, width: 0.58, shape: 0.95}
      - {magnitude: 0.84, phase: 246, height: 0.43, width: 0.58, shape: 0.33}
      - {magnitude: 1.03, phase: 315, height: 0.47, width: 0.55, shape: 0.45}
- key: mpfhvtch
  data:
    noise: 672683123
    study: {bearing: 321, sun: {bearing: 17, elevation: 27}, climate: {warmth: 0.78, moisture: 0.75}}
    test: {bearing: 281, sun: {bearing: 212, elevation: 36}, climate: {warmth: 0.01, moisture: 0.29}}
  options:
  - key: fcgzrsdp
    data:
      mountains:
      - {magnitude: 0.9, phase: 40, height: 0.33, width: 0.64, shape: 0.82}
      - {magnitude: 0.9, phase: 141, height: 0.3, width: 0.78, shape: 0.08}
      - {magnitude: 0.99, phase: 234, height: 0.37, width: 0.75, shape: 0.83}
      - {magnitude: 0.71, phase: 296, height: 0.58, width: 0.71, shape: 0.58}
  - key: czzzhbdh
    correct: true
    data:
      mountains:
      - {magnitude: 0.97, phase: 53, height: 0.52, width: 0.6, shape: 0.28}
      - {magnitude: 0.83, phase: 132, height: 0.41, width: 0.81, shape: 0.57}
      - {magnitude: 1.03, phase: 210, height: 0.59, width: 0.83, shape: 0.7}
      - {magnitude: 0.75, phase: 302, height: 0.45, width: 0.73, shape: 0.55}
  - key: kkkqmdtv
    data:
      mountains:
      - {magnitude: 0.97, phase: 45, height: 0.29, width: 0.57, shape: 0.4}
      - {magnitude: 0.86, phase: 139, height: 0.49, width: 0.59, shape: 0.31}
      - {magnitude: 0.84, phase: 223, height: 0.58, width: 0.85, shape: 0.68}
      - {magnitude: 0.89, phase: 297, height: 0.61, width: 0.58, shape: 0.2}
  - key: hhkrbshm
    data:
      mountains:
      - {magnitude: 0.99, phase: 48, height: 0.58, width: 0.56, shape: 0.39}
      - {magnitude: 0.7, phase: 122, height: 0.36, width: 0.58, shape: 0.14}
      - {magnitude: 0.73, phase: 221, height: 0.31, width: 0.65, shape: 0.87}
      - {magnitude: 0.8, phase: 301, height: 0.45, width: 0.59, shape: 0.22}
- key: pqmhprpk
  data:
    noise: 815788590
    study: {bearing: 247, sun: {bearing: 188, elevation: 18}, climate: {warmth: 0.68, moisture: 0.89}}
    test: {bearing: 207, sun: {bearing: 269, elevation: 35}, climate: {warmth: 0.19, moisture: 0.16}}
  options:
  - key: dfqzwnmb
    correct: true
    data:
      mountains:
      - {magnitude: 1.15, phase: 54, height: 0.51, width: 0.83, shape: 0.63}
      - {magnitude: 1.02, phase: 130, height: 0.29, width: 0.83, shape: 0.15}
      - {magnitude: 0.76, phase: 213, height: 0.51, width: 0.58, shape: 0.54}
      - {magnitude: 0.74, phase: 315, height: 0.41, width: 0.71, shape: 0.59}
  - key: pgjhfrmf
    data:
      mountains:
      - {magnitude: 0.76, phase: 58, height: 0.47, width: 0.87, shape: 0.79}
      - {magnitude: 1.06, phase: 157, height: 0.59, width: 0.76, shape: 0.11}
      - {magnitude: 0.82, phase: 228, height: 0.53, width: 0.68, shape: 0.91}
      - {magnitude: 0.88, phase: 309, height: 0.44, width: 0.79, shape: 0.68}
  - key: vmvgsjsx
    data:
      mountains:
      - {magnitude: 0.7, phase: 52, height: 0.6, width: 0.8, shape: 0.66}
      - {magnitude: 1.07, phase: 148, height: 0.33, width: 0.71, shape: 0.09}
      - {magnitude: 1, phase: 223, height: 0.41, width: 0.6, shape: 0.08}
      - {magnitude: 0.88, phase: 307, height: 0.52, width: 0.58, shape: 0.88}
  - key: tsbkrcjc
    data:
      mountains:
      - {magnitude: 0.66, phase: 33, height: 0.6, width: 0.72, shape: 0.82}
      - {magnitude: 0.99, phase: 150, height: 0.44, width: 0.76, shape: 0.36}
      - {magnitude: 0.87, phase: 228, height: 0.53, width: 0.82, shape: 0.85}
      - {magnitude: 0.74, phase: 309, height: 0.62, width: 0.55, shape: 0.56}
- key: rvvxdnmq
  data:
    noise: 628217507
    study: {bearing: 234, sun: {bearing: 160, elevation: 24}, climate: {warmth: 0.64, moisture: 0.8}}
    test: {bearing: 194, sun: {bearing: 254, elevation: 33}, climate: {warmth: 0.48, moisture: 0}}
  options:
  - key: jjdndhkj
    data:
      mountains:
      - {magnitude: 0.97, phase: 25, height: 0.4, width: 0.88, shape: 0.5}
      - {magnitude: 1.02, phase: 147, height: 0.53, width: 0.57, shape: 0.84}
      - {magnitude: 1.08, phase: 202, height: 0.6, width: 0.74, shape: 0.72}
      - {magnitude: 1.04, phase: 318, height: 0.54, width: 0.6, shape: 0.51}
  - key: jrvkkdjx
    data:
      mountains:
      - {magnitude: 0.97, phase: 22, height: 0.43, width: 0.88, shape: 0.17}
      - {magnitude: 0.82, phase: 117, height: 0.58, width: 0.72, shape: 0.83}
      - {magnitude: 0.75, phase: 226, height: 0.44, width: 0.72, shape: 0.43}
      - {magnitude: 0.89, phase: 305, height: 0.51, width: 0.74, shape: 0.14}
  - key: kkpzjptp
    data:
      mountains:
      - {magnitude: 0.97, phase: 25, height: 0.35, width: 0.61, shape: 0.92}
      - {magnitude: 1.02, phase: 155, height: 0.39, width: 0.66, shape: 0.08}
      - {magnitude: 1.07, phase: 208, height: 0.47, width: 0.74, shape: 0.23}
      - {magnitude: 0.89, phase: 310, height: 0.55, width: 0.6, shape: 0.71}
  - key: wzpwtbdg
    correct: true
    data:
      mountains:
      - {magnitude: 0.99, phase: 42, height: 0.31, width: 0.79, shape: 0.7}
      - {magnitude: 1.02, phase: 133, height: 0.5, width: 0.75, shape: 0.92}
      - {magnitude: 0.93, phase: 206, height: 0.45, width: 0.87, shape: 0.96}
      - {magnitude: 0.69, phase: 309, height: 0.41, width: 0.66, shape: 0.1}
- key: jdkxzhwj
  data:
    noise: 408422026
    study: {bearing: 258, sun: {bearing: 178, elevation: 36}, climate: {warmth: 0.59, moisture: 0.84}}
    test: {bearing: 298, sun: {bearing: 359, elevation: 21}, climate: {warmth: 0.53, moisture: 0.25}}
  options:
  - key: pbmxpnfp
    correct: true
    data:
      mountains:
      - {magnitude: 1.07, phase: 60, height: 0.54, width: 0.89, shape: 0.2}
      - {magnitude: 1.14, phase: 137, height: 0.36, width: 0.62, shape: 0.33}
      - {magnitude: 1.05, phase: 250, height: 0.48, width: 0.87, shape: 0.05}
      - {magnitude: 1.07, phase: 316, height: 0.43, width: 0.9, shape: 0.72}
  - key: mgqzjmbx
    data:
      mountains:
      - {magnitude: 0.92, phase: 62, height: 0.58, width: 0.61, shape: 0.29}
      - {magnitude: 0.82, phase: 156, height: 0.35, width: 0.58, shape: 0.88}
      - {magnitude: 0.83, phase: 232, height: 0.61, width: 0.56, shape: 0.65}
      - {magnitude: 0.71, phase: 296, height: 0.43, width: 0.77, shape: 0.92}
  - key: pkthqtpv
    data:
      mountains:
      - {magnitude: 0.78, phase: 62, height: 0.56, width: 0.84, shape: 0.39}
      - {magnitude: 0.77, phase: 145, height: 0.42, width: 0.68, shape: 0.29}
      - {magnitude: 0.77, phase: 235, height: 0.33, width: 0.82, shape: 0.25}
      - {magnitude: 1.08, phase: 300, height: 0.45, width: 0.61, shape: 0.15}
  - key: shpdmzbs
    data:
      mountains:
      - {magnitude: 0.71, phase: 63, height: 0.53, width: 0.56, shape: 0.54}
      - {magnitude: 1.1, phase: 144, height: 0.39, width: 0.59, shape: 0.43}
      - {magnitude: 1.03, phase: 235, height: 0.62, width: 0.89, shape: 0.03}
      - {magnitude: 0.71, phase: 307, height: 0.35, width: 0.59, shape: 0.7}
- key: sfvxbtbq
  data:
    noise: 444289272
    study: {bearing: 130, sun: {bearing: 208, elevation: 23}, climate: {warmth: 0.15, moisture: 0.36}}
    test: {bearing: 170, sun: {bearing: 92, elevation: 30}, climate: {warmth: 0.86, moisture: 0.33}}
  options:
  - key: hwbkwmcp
    correct: true
    data:
      mountains:
      - {magnitude: 0.98, phase: 66, height: 0.39, width: 0.74, shape: 0.84}
      - {magnitude: 0.83, phase: 138, height: 0.3, width: 0.58, shape: 0.39}
      - {magnitude: 0.86, phase: 208, height: 0.48, width: 0.82, shape: 0.28}
      - {magnitude: 0.86, phase: 333, height: 0.52, width: 0.85, shape: 0.07}
  - key: mfwpgrmj
    data:
      mountains:
      - {magnitude: 1.14, phase: 28, height: 0.61, width: 0.81, shape: 0.51}
      - {magnitude: 0.7, phase: 156, height: 0.31, width: 0.66, shape: 0.72}
      - {magnitude: 0.93, phase: 250, height: 0.44, width: 0.57, shape: 0.12}
      - {magnitude: 1.13, phase: 336, height: 0.38, width: 0.77, shape: 0.17}
  - key: gnvjbgkp
    data:
      mountains:
      - {magnitude: 0.71, phase: 59, height: 0.6, width: 0.8, shape: 0.71}
      - {magnitude: 0.75, phase: 152, height: 0.32, width: 0.63, shape: 0.07}
      - {magnitude: 1.03, phase: 220, height: 0.58, width: 0.88, shape: 0.47}
      - {magnitude: 0.66, phase: 310, height: 0.42, width: 0.77, shape: 0.8}
  - key: hmgjrdcg
    data:
      mountains:
      - {magnitude: 1.03, phase: 66, height: 0.29, width: 0.79, shape: 0.46}
      - {magnitude: 0.8, phase: 160, height: 0.38, width: 0.74, shape: 0.04}
      - {magnitude: 0.89, phase: 236, height: 0.53, width: 0.58, shape: 0.52}
      - {magnitude: 1.01, phase: 331, height: 0.43, width: 0.87, shape: 0.69}
- key: jmzkxdmr
  data:
    noise: 726033689
    study: {bearing: 144, sun: {bearing: 222, elevation: 20}, climate: {warmth: 0.23, moisture: 0.08}}
    test: {bearing: 104, sun: {bearing: 46, elevation: 27}, climate: {warmth: 0.8, moisture: 0.29}}
  options:
  - key: tgmvvkmr
    data:
      mountains:
      - {magnitude: 1.05, phase: 47, height: 0.35, width: 0.89, shape: 0.6}
      - {magnitude: 0.76, phase: 114, height: 0.38, width: 0.72, shape: 0.03}
      - {magnitude: 0.67, phase: 208, height: 0.39, width: 0.57, shape: 0.79}
      - {magnitude: 0.69, phase: 318, height: 0.55, width: 0.89, shape: 0.14}
  - key: hdbvmbwn
    data:
      mountains:
      - {magnitude: 1.03, phase: 44, height: 0.31, width: 0.88, shape: 0.8}
      - {magnitude: 0.99, phase: 117, height: 0.5, width: 0.74, shape: 0.9}
      - {magnitude: 1.05, phase: 202, height: 0.36, width: 0.56, shape: 0.14}
      - {magnitude: 0.95, phase: 319, height: 0.4, width: 0.62, shape: 0.35}
  - key: ggjwnwsh
    data:
      mountains:
      - {magnitude: 0.97, phase: 50, height: 0.53, width: 0.68, shape: 0.4}
      - {magnitude: 0.74, phase: 120, height: 0.54, width: 0.81, shape: 0.79}
      - {magnitude: 0.71, phase: 216, height: 0.31, width: 0.64, shape: 0.57}
      - {magnitude: 0.93, phase: 295, height: 0.39, width: 0.76, shape: 0.04}
  - key: nxmvkdvk
    correct: true
    data:
      mountains:
      - {magnitude: 0.98, phase: 57, height: 0.47, width: 0.65, shape: 0.65}
      - {magnitude: 1.15, phase: 118, height: 0.6, width: 0.88, shape: 0.27}
      - {magnitude: 0.95, phase: 213, height: 0.31, width: 0.57, shape: 1}
      - {magnitude: 0.67, phase: 307, height: 0.42, width: 0.82, shape: 0.3}
- key: mtgnpsnx
  data:
    noise: 64335799
    study: {bearing: 72, sun: {bearing: 141, elevation: 20}, climate: {warmth: 0.27, moisture: 0.99}}
    test: {bearing: 112, sun: {bearing: 53, elevation: 37}, climate: {warmth: 0.09, moisture: 0.44}}
  options:
  - key: ghbwrmrd
    data:
      mountains:
      - {magnitude: 0.79, phase: 35, height: 0.33, width: 0.8, shape: 0.23}
      - {magnitude: 0.72, phase: 119, height: 0.34, width: 0.56, shape: 0.6}
      - {magnitude: 0.85, phase: 246, height: 0.35, width: 0.75, shape: 0.46}
      - {magnitude: 1.13, phase: 320, height: 0.42, width: 0.64, shape: 0.62}
  - key: fhfhdhsr
    data:
      mountains:
      - {magnitude: 0.89, phase: 50, height: 0.61, width: 0.71, shape: 0.27}
      - {magnitude: 0.78, phase: 159, height: 0.29, width: 0.56, shape: 0.95}
      - {magnitude: 1.12, phase: 221, height: 0.54, width: 0.61, shape: 0.31}
      - {magnitude: 1.07, phase: 306, height: 0.59, width: 0.69, shape: 0.52}
  - key: mgtqtwww
    data:
      mountains:
      - {magnitude: 0.74, phase: 39, height: 0.6, width: 0.87, shape: 0.37}
      - {magnitude: 0.9, phase: 116, height: 0.31, width: 0.76, shape: 0.85}
      - {magnitude: 0.72, phase: 245, height: 0.37, width: 0.57, shape: 0.32}
      - {magnitude: 0.99, phase: 320, height: 0.44, width: 0.84, shape: 0.26}
  - key: snzpfpwf
    correct: true
    data:
      mountains:
      - {magnitude: 0.71, phase: 24, height: 0.54, width: 0.65, shape: 0.17}
      - {magnitude: 0.94, phase: 129, height: 0.4, width: 0.71, shape: 0.99}
      - {magnitude: 1.05, phase: 217, height: 0.58, width: 0.63, shape: 0.92}
      - {magnitude: 1.13, phase: 318, height: 0.56, width: 0.84, shape: 0.09}
- key: jnsvtfbw
  data:
    noise: 239687924
    study: {bearing: 204, sun: {bearing: 144, elevation: 22}, climate: {warmth: 0.41, moisture: 0.13}}
    test: {bearing: 244, sun: {bearing: 327, elevation: 34}, climate: {warmth: 0.46, moisture: 0.77}}
  options:
  - key: dtdrzbvx
    data:
      mountains:
      - {magnitude: 0.94, phase: 23, height: 0.29, width: 0.64, shape: 0.09}
      - {magnitude: 0.82, phase: 155, height: 0.29, width: 0.72, shape: 0.32}
      - {magnitude: 0.73, phase: 242, height: 0.37, width: 0.59, shape: 0.2}
      - {magnitude: 0.99, phase: 309, height: 0.35, width: 0.6, shape: 0.01}
  - key: mtpkggrr
    correct: true
    data:
      mountains:
      - {magnitude: 1.02, phase: 22, height: 0.41, width: 0.6, shape: 0.61}
      - {magnitude: 1, phase: 160, height: 0.45, width: 0.83, shape: 0.06}
      - {magnitude: 1.1, phase: 219, height: 0.29, width: 0.55, shape: 0.43}
      - {magnitude: 0.93, phase: 323, height: 0.28, width: 0.86, shape: 0.3}
  - key: pqtgggch
    data:
      mountains:
      - {magnitude: 0.79, phase: 27, height: 0.41, width: 0.63, shape: 0.27}
      - {magnitude: 0.99, phase: 115, height: 0.48, width: 0.88, shape: 0.54}
      - {magnitude: 0.74, phase: 228, height: 0.48, width: 0.6, shape: 0.73}
      - {magnitude: 0.9, phase: 305, height: 0.44, width: 0.85, shape: 0.56}
  - key: htsqcsrb
    data:
      mountains:
      - {magnitude: 0.94, phase: 37, height: 0.36, width: 0.78, shape: 0.22}
      - {magnitude: 0.81, phase: 125, height: 0.56, width: 0.82, shape: 0}
      - {magnitude: 1.13, phase: 245, height: 0.37, width: 0.67, shape: 0.6}
      - {magnitude: 0.78, phase: 324, height: 0.45, width: 0.57, shape: 0.31}
- key: vfgrzhhd
  data:
    noise: 566486574
    study: {bearing: 26, sun: {bearing: 90, elevation: 18}, climate: {warmth: 0.07, moisture: 0.57}}
    test: {bearing: 346, sun: {bearing: 267, elevation: 27}, climate: {warmth: 0.65, moisture: 0.16}}
  options:
  - key: fzkgsznn
    correct: true
    data:
      mountains:
      - {magnitude: 1.1, phase: 36, height: 0.33, width: 0.65, shape: 0.88}
      - {magnitude: 1.11, phase: 126, height: 0.58, width: 0.78, shape: 0.6}
      - {magnitude: 0.8, phase: 212, height: 0.54, width: 0.58, shape: 0.75}
      - {magnitude: 0.89, phase: 336, height: 0.55, width: 0.78, shape: 0.02}
  - key: fjrcbhjn
    data:
      mountains:
      - {magnitude: 1.1, phase: 35, height: 0.3, width: 0.81, shape: 0.46}
      - {magnitude: 1.08, phase: 118, height: 0.44, width: 0.8, shape: 0.13}
      - {magnitude: 0.89, phase: 229, height: 0.61, width: 0.57, shape: 0.18}
      - {magnitude: 0.87, phase: 338, height: 0.42, width: 0.7, shape: 0.67}
  - key: gpcmftmp
    data:
      mountains:
      - {magnitude: 0.94, phase: 61, height: 0.45, width: 0.79, shape: 0.97}
      - {magnitude: 1.01, phase: 121, height: 0.53, width: 0.69, shape: 0.16}
      - {magnitude: 0.65, phase: 212, height: 0.47, width: 0.64, shape: 0.3}
      - {magnitude: 1.01, phase: 311, height: 0.51, width: 0.69, shape: 0.92}
  - key: nvkvpzjg
    data:
      mountains:
      - {magnitude: 0.86, phase: 58, height: 0.48, width: 0.88, shape: 0.59}
      - {magnitude: 0.97, phase: 125, height: 0.4, width: 0.73, shape: 0.53}
      - {magnitude: 0.69, phase: 242, height: 0.5, width: 0.88, shape: 0.88}
      - {magnitude: 1.06, phase: 334, height: 0.57, width: 0.84, shape: 0.94}
- key: vxgcrbzv
  data:
    noise: 223494665
    study: {bearing: 77, sun: {bearing: 6, elevation: 21}, climate: {warmth: 0.87, moisture: 0.09}}
    test: {bearing: 117, sun: {bearing: 183, elevation: 35}, climate: {warmth: 0.5, moisture: 0.8}}
  options:
  - key: ptmhtnwx
    data:
      mountains:
      - {magnitude: 1, phase: 63, height: 0.35, width: 0.9, shape: 0.92}
      - {magnitude: 0.7, phase: 150, height: 0.58, width: 0.62, shape: 0.36}
      - {magnitude: 1.15, phase: 243, height: 0.6, width: 0.69, shape: 0.03}
      - {magnitude: 1.03, phase: 327, height: 0.4, width: 0.72, shape: 0.68}
  - key: rvzcktzk
    data:
      mountains:
      - {magnitude: 0.78, phase: 69, height: 0.52, width: 0.74, shape: 0.06}
      - {magnitude: 1, phase: 130, height: 0.37, width: 0.56, shape: 0.98}
      - {magnitude: 1.12, phase: 243, height: 0.6, width: 0.76, shape: 0.49}
      - {magnitude: 0.83, phase: 325, height: 0.6, width: 0.75, shape: 0.56}
  - key: cgbdcgzr
    data:
      mountains:
      - {magnitude: 0.72, phase: 45, height: 0.46, width: 0.85, shape: 0.04}
      - {magnitude: 1.01, phase: 133, height: 0.58, width: 0.72, shape: 0.53}
      - {magnitude: 0.92, phase: 211, height: 0.49, width: 0.59, shape: 0.01}
      - {magnitude: 1.02, phase: 313, height: 0.59, width: 0.78, shape: 0.25}
  - key: dpmzgcgc
    correct: true
    data:
      mountains:
      - {magnitude: 0.72, phase: 56, height: 0.41, width: 0.68, shape: 0.12}
      - {magnitude: 0.76, phase: 136, height: 0.48, width: 0.68, shape: 0.38}
      - {magnitude: 1.09, phase: 233, height: 0.37, width: 0.88, shape: 0.69}
      - {magnitude: 0.79, phase: 324, height: 0.6, width: 0.89, shape: 0.65}
- key: rgfbdhnj
  data:
    noise: 581397184
    study: {bearing: 113, sun: {bearing: 51, elevation: 28}, climate: {warmth: 0.32, moisture: 0.04}}
    test: {bearing: 73, sun: {bearing: 130, elevation: 21}, climate: {warmth: 0.29, moisture: 0.74}}
  options:
  - key: jjpqgsxq
    data:
      mountains:
      - {magnitude: 0.89, phase: 42, height: 0.5, width: 0.56, shape: 0.69}
      - {magnitude: 0.73, phase: 123, height: 0.62, width: 0.72, shape: 0.6}
      - {magnitude: 0.68, phase: 234, height: 0.49, width: 0.55, shape: 0.25}
      - {magnitude: 1.02, phase: 330, height: 0.58, width: 0.78, shape: 0.73}
  - key: drdwbrzn
    data:
      mountains:
      - {magnitude: 0.96, phase: 37, height: 0.54, width: 0.75, shape: 0.09}
      - {magnitude: 0.8, phase: 138, height: 0.45, width: 0.84, shape: 0.63}
      - {magnitude: 0.99, phase: 238, height: 0.52, width: 0.75, shape: 0.02}
      - {magnitude: 1.13, phase: 327, height: 0.55, width: 0.87, shape: 0.04}
  - key: vhpmxnqf
    correct: true
    data:
      mountains:
      - {magnitude: 0.83, phase: 54, height: 0.48, width: 0.56, shape: 0.92}
      - {magnitude: 1.06, phase: 114, height: 0.49, width: 0.62, shape: 0.34}
      - {magnitude: 1.06, phase: 244, height: 0.61, width: 0.87, shape: 0.62}
      - {magnitude: 0.98, phase: 326, height: 0.57, width: 0.88, shape: 0.3}
  - key: mgkgsgcz
    data:
      mountains:
      - {magnitude: 0.81, phase: 68, height: 0.54, width: 0.7, shape: 0.09}
      - {magnitude: 1.14, phase: 124, height: 0.59, width: 0.65, shape: 0.78}
      - {magnitude: 1.03, phase: 225, height: 0.54, width: 0.87, shape: 0.28}
      - {magnitude: 1.13, phase: 307, height: 0.55, width: 0.9, shape: 0.54}
- key: spjkzphw
  data:
    noise: 629722871
    study: {bearing: 249, sun: {bearing: 191, elevation: 24}, climate: {warmth: 0.56, moisture: 0.76}}
    test: {bearing: 289, sun: {bearing: 13, elevation: 39}, climate: {warmth: 0.36, moisture: 0.24}}
  options:
  - key: tpsbwtvx
    data:
      mountains:
      - {magnitude: 1.04, phase: 47, height: 0.38, width: 0.78, shape: 0.43}
      - {magnitude: 0.9, phase: 140, height: 0.44, width: 0.83, shape: 0.09}
      - {magnitude: 1.15, phase: 239, height: 0.61, width: 0.72, shape: 0.72}
      - {magnitude: 0.73, phase: 315, height: 0.46, width: 0.76, shape: 0.2}
  - key: rwbdbjjv
    correct: true
    data:
      mountains:
      - {magnitude: 1.05, phase: 33, height: 0.56, width: 0.63, shape: 0.21}
      - {magnitude: 0.8, phase: 120, height: 0.29, width: 0.83, shape: 0.32}
      - {magnitude: 0.83, phase: 236, height: 0.56, width: 0.66, shape: 0.62}
      - {magnitude: 1.02, phase: 298, height: 0.31, width: 0.64, shape: 0.09}
  - key: sjvfxhpb
    data:
      mountains:
      - {magnitude: 0.97, phase: 27, height: 0.43, width: 0.57, shape: 0.87}
      - {magnitude: 1.1, phase: 122, height: 0.38, width: 0.72, shape: 0.04}
      - {magnitude: 0.88, phase: 242, height: 0.59, width: 0.6, shape: 0.65}
      - {magnitude: 1.02, phase: 303, height: 0.59, width: 0.84, shape: 0.01}
  - key: dxgjfxxz
    data:
      mountains:
      - {magnitude: 0.74, phase: 22, height: 0.34, width: 0.56, shape: 0.4}
      - {magnitude: 1.07, phase: 139, height: 0.49, width: 0.61, shape: 0.11}
      - {magnitude: 0.76, phase: 222, height: 0.59, width: 0.65, shape: 0.98}
      - {magnitude: 1.03, phase: 292, height: 0.42, width: 0.65, shape: 0.16}
- key: pwzwgkhw
  data:
    noise: 846548446
    study: {bearing: 154, sun: {bearing: 71, elevation: 26}, climate: {warmth: 0.19, moisture: 0.78}}
    test: {bearing: 194, sun: {bearing: 250, elevation: 20}, climate: {warmth: 0.25, moisture: 0.18}}
  options:
  - key: bvnggxqb
    data:
      mountains:
      - {magnitude: 0.8, phase: 40, height: 0.46, width: 0.86, shape: 0.9}
      - {magnitude: 0.98, phase: 149, height: 0.31, width: 0.83, shape: 0.65}
      - {magnitude: 0.65, phase: 227, height: 0.28, width: 0.61, shape: 0.88}
      - {magnitude: 1.1, phase: 317, height: 0.4, width: 0.62, shape: 0.41}
  - key: vmvmrhmn
    data:
      mountains:
      - {magnitude: 1.07, phase: 38, height: 0.51, width: 0.68, shape: 0.23}
      - {magnitude: 0.74, phase: 134, height: 0.3, width: 0.76, shape: 0.81}
      - {magnitude: 0.75, phase: 222, height: 0.48, width: 0.67, shape: 0.48}
      - {magnitude: 0.96, phase: 304, height: 0.59, width: 0.58, shape: 0.29}
  - key: jmrkdvgn
    correct: true
    data:
      mountains:
      - {magnitude: 0.94, phase: 36, height: 0.28, width: 0.61, shape: 0.28}
      - {magnitude: 0.81, phase: 151, height: 0.61, width: 0.65, shape: 0.61}
      - {magnitude: 0.9, phase: 215, height: 0.36, width: 0.57, shape: 0.79}
      - {magnitude: 1.04, phase: 298, height: 0.52, width: 0.86, shape: 0.24}
  - key: nqvvhvqq
    data:
      mountains:
      - {magnitude: 0.71, phase: 57, height: 0.3, width: 0.72, shape: 0.03}
      - {magnitude: 0.9, phase: 151, height: 0.33, width: 0.77, shape: 0.78}
      - {magnitude: 0.91, phase: 207, height: 0.53, width: 0.64, shape: 0.88}
      - {magnitude: 1.02, phase: 310, height: 0.41, width: 0.84, shape: 0.64}
- key: ddqqpbtx
  data:
    noise: 713491366
    study: {bearing: 164, sun: {bearing: 223, elevation: 17}, climate: {warmth: 0.38, moisture: 0.93}}
    test: {bearing: 124, sun: {bearing: 71, elevation: 28}, climate: {warmth: 0.96, moisture: 0.91}}
  options:
  - key: wpxwrbwj
    data:
      mountains:
      - {magnitude: 0.68, phase: 52, height: 0.37, width: 0.83, shape: 0.78}
      - {magnitude: 0.98, phase: 156, height: 0.28, width: 0.65, shape: 0.36}
      - {magnitude: 1.04, phase: 223, height: 0.46, width: 0.59, shape: 0.87}
      - {magnitude: 1.12, phase: 302, height: 0.47, width: 0.57, shape: 0.53}
  - key: xtbzpdtp
    data:
      mountains:
      - {magnitude: 0.77, phase: 65, height: 0.35, width: 0.76, shape: 0.06}
      - {magnitude: 0.65, phase: 151, height: 0.45, width: 0.57, shape: 0.5}
      - {magnitude: 1.07, phase: 218, height: 0.53, width: 0.69, shape: 0.7}
      - {magnitude: 0.88, phase: 309, height: 0.61, width: 0.66, shape: 0.28}
  - key: pktqprkc
    correct: true
    data:
      mountains:
      - {magnitude: 0.84, phase: 58, height: 0.41, width: 0.78, shape: 0.14}
      - {magnitude: 0.81, phase: 146, height: 0.42, width: 0.72, shape: 0.85}
      - {magnitude: 0.88, phase: 246, height: 0.56, width: 0.58, shape: 0.25}
      - {magnitude: 1.11, phase: 320, height: 0.53, width: 0.82, shape: 0.2}
  - key: gxxrmzgw
    data:
      mountains:
      - {magnitude: 0.8, phase: 46, height: 0.38, width: 0.82, shape: 0.99}
      - {magnitude: 0.67, phase: 137, height: 0.29, width: 0.77, shape: 0.52}
      - {magnitude: 1.04, phase: 244, height: 0.43, width: 0.77, shape: 0.4}
      - {magnitude: 0.72, phase: 319, height: 0.37, width: 0.57, shape: 0.26}
- key: wjnvsnwn
  data:
    noise: 260903360
    study: {bearing: 321, sun: {bearing: 245, elevation: 25}, climate: {warmth: 0.9, moisture: 0.69}}
    test: {bearing: 1, sun: {bearing: 64, elevation: 38}, climate: {warmth: 0.05, moisture: 0.5}}
  options:
  - key: fzrzdwmt
    data:
      mountains:
      - {magnitude: 0.93, phase: 23, height: 0.56, width: 0.81, shape: 0.93}
      - {magnitude: 1.01, phase: 125, height: 0.4, width: 0.79, shape: 0}
      - {magnitude: 0.95, phase: 230, height: 0.45, width: 0.74, shape: 0.74}
      - {magnitude: 1, phase: 304, height: 0.29, width: 0.73, shape: 0.3}
  - key: rwbpvnmx
    data:
      mountains:
      - {magnitude: 0.66, phase: 23, height: 0.48, width: 0.61, shape: 0.4}
      - {magnitude: 0.83, phase: 119, height: 0.37, width: 0.62, shape: 0.01}
      - {magnitude: 1.02, phase: 220, height: 0.44, width: 0.74, shape: 0.46}
      - {magnitude: 1.09, phase: 303, height: 0.6, width: 0.56, shape: 0.35}
  - key: hddhgqzz
    data:
      mountains:
      - {magnitude: 0.95, phase: 50, height: 0.6, width: 0.58, shape: 0.05}
      - {magnitude: 0.74, phase: 135, height: 0.38, width: 0.77, shape: 0.96}
      - {magnitude: 0.95, phase: 225, height: 0.55, width: 0.64, shape: 0.48}
      - {magnitude: 1.03, phase: 300, height: 0.36, width: 0.57, shape: 0.11}
  - key: bbnvzgbr
    correct: true
    data:
      mountains:
      - {magnitude: 0.95, phase: 46, height: 0.47, width: 0.6, shape: 0.54}
      - {magnitude: 0.74, phase: 147, height: 0.31, width: 0.55, shape: 0.46}
      - {magnitude: 0.86, phase: 221, height: 0.58, width: 0.63, shape: 0.84}
      - {magnitude: 0.82, phase: 299, height: 0.59, width: 0.64, shape: 0.13}
- key: qxnzhhjh
  data:
    noise: 51534680
    study: {bearing: 234, sun: {bearing: 286, elevation: 18}, climate: {warmth: 0.99, moisture: 0.87}}
    test: {bearing: 194, sun: {bearing: 135, elevation: 37}, climate: {warmth: 0.01, moisture: 0.7}}
  options:
  - key: jfkcjkdk
    data:
      mountains:
      - {magnitude: 0.73, phase: 24, height: 0.33, width: 0.76, shape: 0.18}
      - {magnitude: 0.73, phase: 146, height: 0.41, width: 0.74, shape: 0.58}
      - {magnitude: 0.93, phase: 221, height: 0.46, width: 0.69, shape: 0.44}
      - {magnitude: 0.99, phase: 303, height: 0.44, width: 0.79, shape: 0.1}
  - key: mgktcgjt
    data:
      mountains:
      - {magnitude: 1.04, phase: 43, height: 0.29, width: 0.56, shape: 0.7}
      - {magnitude: 0.82, phase: 131, height: 0.39, width: 0.55, shape: 0.94}
      - {magnitude: 0.69, phase: 224, height: 0.39, width: 0.87, shape: 0.68}
      - {magnitude: 0.93, phase: 317, height: 0.47, width: 0.8, shape: 1}
  - key: qdqdhhtd
    correct: true
    data:
      mountains:
      - {magnitude: 0.93, phase: 27, height: 0.56, width: 0.58, shape: 0.17}
      - {magnitude: 1.07, phase: 133, height: 0.43, width: 0.73, shape: 0.33}
      - {magnitude: 0.97, phase: 212, height: 0.3, width: 0.84, shape: 0.7}
      - {magnitude: 1.02, phase: 296, height: 0.44, width: 0.66, shape: 0.74}
  - key: jzhtgncz
    data:
      mountains:
      - {magnitude: 0.69, phase: 40, height: 0.29, width: 0.74, shape: 0.82}
      - {magnitude: 1.1, phase: 138, height: 0.4, width: 0.59, shape: 0.75}
      - {magnitude: 0.76, phase: 201, height: 0.31, width: 0.88, shape: 0.46}
      - {magnitude: 0.92, phase: 294, height: 0.37, width: 0.61, shape: 0.7}
- key: cgkxtttr
  data:
    noise: 981850987
    study: {bearing: 303, sun: {bearing: 244, elevation: 16}, climate: {warmth: 0.26, moisture: 0.32}}
    test: {bearing: 263, sun: {bearing: 326, elevation: 28}, climate: {warmth: 0.78, moisture: 0.08}}
  options:
  - key: pvmgzqbz
    correct: true
    data:
      mountains:
      - {magnitude: 0.97, phase: 36, height: 0.59, width: 0.59, shape: 0.61}
      - {magnitude: 0.99, phase: 126, height: 0.51, width: 0.72, shape: 0.62}
      - {magnitude: 1.05, phase: 210, height: 0.39, width: 0.56, shape: 0.5}
      - {magnitude: 1.08, phase: 323, height: 0.4, width: 0.56, shape: 0.02}
  - key: smqrkxjb
    data:
      mountains:
      - {magnitude: 1.11, phase: 55, height: 0.55, width: 0.79, shape: 0.06}
      - {magnitude: 0.74, phase: 111, height: 0.35, width: 0.66, shape: 0.2}
      - {magnitude: 0.72, phase: 214, height: 0.52, width: 0.6, shape: 0.49}
      - {magnitude: 1.03, phase: 326, height: 0.37, width: 0.58, shape: 0.81}
  - key: trcgbrhc
    data:
      mountains:
      - {magnitude: 1.1, phase: 69, height: 0.52, width: 0.77, shape: 0.6}
      - {magnitude: 0.65, phase: 130, height: 0.29, width: 0.61, shape: 0.69}
      - {magnitude: 0.97, phase: 208, height: 0.43, width: 0.76, shape: 0.31}
      - {magnitude: 0.7, phase: 328, height: 0.34, width: 0.56, shape: 0.34}
  - key: gmvntgnw
    data:
      mountains:
      - {magnitude: 1, phase: 59, height: 0.62, width: 0.61, shape: 0.24}
      - {magnitude: 0.77, phase: 135, height: 0.56, width: 0.57, shape: 0.46}
      - {magnitude: 1.08, phase: 209, height: 0.5, width: 0.74, shape: 0.04}
      - {magnitude: 0.83, phase: 321, height: 0.33, width: 0.75, shape: 0.13}
- key: bnjmjhhx
  data:
    noise: 656178266
    study: {bearing: 269, sun: {bearing: 336, elevation: 36}, climate: {warmth: 0.38, moisture: 0.24}}
    test: {bearing: 309, sun: {bearing: 224, elevation: 24}, climate: {warmth: 0.81, moisture: 0.62}}
  options:
  - key: gqkwrnkf
    data:
      mountains:
      - {magnitude: 0.92, phase: 31, height: 0.5, width: 0.73, shape: 0.98}
      - {magnitude: 1.07, phase: 159, height: 0.6, width: 0.85, shape: 0.96}
      - {magnitude: 0.73, phase: 236, height: 0.62, width: 0.68, shape: 0.93}
      - {magnitude: 1.07, phase: 332, height: 0.31, width: 0.58, shape: 0.48}
  - key: rxgrqpwh
    correct: true
    data:
      mountains:
      - {magnitude: 1.06, phase: 37, height: 0.41, width: 0.68, shape: 0.79}
      - {magnitude: 0.85, phase: 130, height: 0.56, width: 0.83, shape: 0.95}
      - {magnitude: 0.93, phase: 216, height: 0.6, width: 0.81, shape: 0.99}
      - {magnitude: 0.88, phase: 291, height: 0.41, width: 0.6, shape: 0.96}
  - key: rssvgprn
    data:
      mountains:
      - {magnitude: 0.93, phase: 55, height: 0.43, width: 0.75, shape: 0.09}
      - {magnitude: 0.77, phase: 124, height: 0.57, width: 0.76, shape: 0.67}
      - {magnitude: 0.98, phase: 235, height: 0.47, width: 0.88, shape: 0.45}
      - {magnitude: 0.94, phase: 336, height: 0.35, width: 0.65, shape: 0.94}
  - key: xxczfpxr
    data:
      mountains:
      - {magnitude: 0.93, phase: 59, height: 0.61, width: 0.73, shape: 0.38}
      - {magnitude: 0.97, phase: 124, height: 0.48, width: 0.61, shape: 0.68}
      - {magnitude: 1.05, phase: 220, height: 0.38, width: 0.73, shape: 0.95}
      - {magnitude: 0.69, phase: 339, height: 0.53, width: 0.56, shape: 0.73}
- key: stvctgkm
  data:
    noise: 153749874
    study: {bearing: 261, sun: {bearing: 325, elevation: 34}, climate: {warmth: 0.36, moisture: 0.54}}
    test: {bearing: 301, sun: {bearing: 251, elevation: 27}, climate: {warmth: 0.96, moisture: 0.45}}
  options:
  - key: xkcnmgjp
    data:
      mountains:
      - {magnitude: 1.14, phase: 64, height: 0.34, width: 0.71, shape: 0.67}
      - {magnitude: 1.02, phase: 146, height: 0.54, width: 0.88, shape: 0.12}
      - {magnitude: 0.71, phase: 226, height: 0.35, width: 0.56, shape: 0.86}
      - {magnitude: 0.72, phase: 326, height: 0.5, width: 0.67, shape: 0.47}
  - key: njwhnhxs
    data:
      mountains:
      - {magnitude: 1.06, phase: 69, height: 0.3, width: 0.56, shape: 0.99}
      - {magnitude: 0.68, phase: 154, height: 0.53, width: 0.73, shape: 0.93}
      - {magnitude: 0.74, phase: 250, height: 0.46, width: 0.56, shape: 0.51}
      - {magnitude: 0.94, phase: 322, height: 0.36, width: 0.72, shape: 0.47}
  - key: jnctvtxw
    data:
      mountains:
      - {magnitude: 1.01, phase: 47, height: 0.44, width: 0.66, shape: 0.08}
      - {magnitude: 0.96, phase: 155, height: 0.45, width: 0.75, shape: 0.45}
      - {magnitude: 0.95, phase: 232, height: 0.37, width: 0.69, shape: 0.84}
      - {magnitude: 0.95, phase: 305, height: 0.61, width: 0.82, shape: 0.43}
  - key: wdfvmzww
    correct: true
    data:
      mountains:
      - {magnitude: 1.03, phase: 65, height: 0.55, width: 0.78, shape: 0.96}
      - {magnitude: 1.03, phase: 150, height: 0.51, width: 0.81, shape: 0.91}
      - {magnitude: 0.89, phase: 242, height: 0.29, width: 0.61, shape: 0.5}
      - {magnitude: 0.83, phase: 310, height: 0.33, width: 0.62, shape: 0.38}
- key: dznvnwvs
  data:
    noise: 87630890
    study: {bearing: 290, sun: {bearing: 346, elevation: 24}, climate: {warmth: 0.93, moisture: 0.9}}
    test: {bearing: 250, sun: {bearing: 192, elevation: 35}, climate: {warmth: 0.03, moisture: 0.88}}
  options:
  - key: tngxbkrx
    data:
      mountains:
      - {magnitude: 0.85, phase: 25, height: 0.29, width: 0.72, shape: 0.66}
      - {magnitude: 0.82, phase: 132, height: 0.57, width: 0.69, shape: 0.83}
      - {magnitude: 0.83, phase: 241, height: 0.3, width: 0.67, shape: 0.97}
      - {magnitude: 0.99, phase: 314, height: 0.47, width: 0.73, shape: 0.35}
  - key: rkmbrpch
    correct: true
    data:
      mountains:
      - {magnitude: 1.06, phase: 49, height: 0.48, width: 0.64, shape: 0.1}
      - {magnitude: 0.78, phase: 139, height: 0.54, width: 0.58, shape: 0.41}
      - {magnitude: 1.07, phase: 248, height: 0.47, width: 0.86, shape: 0.63}
      - {magnitude: 0.94, phase: 303, height: 0.56, width: 0.62, shape: 0.32}
  - key: ppzjdhxw
    data:
      mountains:
      - {magnitude: 0.99, phase: 54, height: 0.61, width: 0.71, shape: 0.81}
      - {magnitude: 0.78, phase: 122, height: 0.53, width: 0.66, shape: 0.78}
      - {magnitude: 1.08, phase: 244, height: 0.51, width: 0.7, shape: 0.98}
      - {magnitude: 0.93, phase: 302, height: 0.53, width: 0.89, shape: 0.94}
  - key: hszvzhmn
    data:
      mountains:
      - {magnitude: 0.99, phase: 32, height: 0.51, width: 0.6, shape: 0.71}
      - {magnitude: 0.75, phase: 116, height: 0.46, width: 0.8, shape: 0.63}
      - {magnitude: 1.08, phase: 249, height: 0.46, width: 0.67, shape: 1}
      - {magnitude: 1.09, phase: 307, height: 0.45, width: 0.55, shape: 0.49}
- key: zpmntkpx
  data:
    noise: 913899223
    study: {bearing: 114, sun: {bearing: 203, elevation: 16}, climate: {warmth: 0.26, moisture: 0.08}}
    test: {bearing: 154, sun: {bearing: 96, elevation: 32}, climate: {warmth: 0.66, moisture: 0.84}}
  options:
  - key: qqjbwrxr
    data:
      mountains:
      - {magnitude: 0.85, phase: 34, height: 0.48, width: 0.66, shape: 0.2}
      - {magnitude: 0.7, phase: 132, height: 0.32, width: 0.76, shape: 0.82}
      - {magnitude: 0.9, phase: 229, height: 0.61, width: 0.76, shape: 0.91}
      - {magnitude: 0.7, phase: 307, height: 0.35, width: 0.69, shape: 0.43}
  - key: xrcrcsnm
    data:
      mountains:
      - {magnitude: 0.82, phase: 44, height: 0.6, width: 0.73, shape: 0.93}
      - {magnitude: 0.73, phase: 133, height: 0.49, width: 0.82, shape: 0.49}
      - {magnitude: 0.95, phase: 232, height: 0.52, width: 0.85, shape: 0.44}
      - {magnitude: 1.03, phase: 298, height: 0.53, width: 0.62, shape: 0.27}
  - key: wvnvfzqv
    correct: true
    data:
      mountains:
      - {magnitude: 0.86, phase: 26, height: 0.6, width: 0.63, shape: 0.83}
      - {magnitude: 0.84, phase: 149, height: 0.29, width: 0.82, shape: 0.51}
      - {magnitude: 1.05, phase: 213, height: 0.37, width: 0.68, shape: 0.69}
      - {magnitude: 0.69, phase: 298, height: 0.52, width: 0.71, shape: 0.32}
  - key: jsxjpknw
    data:
      mountains:
      - {magnitude: 0.88, phase: 27, height: 0.42, width: 0.55, shape: 0.21}
      - {magnitude: 0.67, phase: 142, height: 0.41, width: 0.82, shape: 0.53}
      - {magnitude: 1.07, phase: 203, height: 0.4, width: 0.74, shape: 0.12}
      - {magnitude: 1, phase: 307, height: 0.6, width: 0.61, shape: 0.15}
- key: vztbwjdk
  data:
    noise: 903587782
    study: {bearing: 143, sun: {bearing: 208, elevation: 20}, climate: {warmth: 0.98, moisture: 0.18}}
    test: {bearing: 103, sun: {bearing: 24, elevation: 26}, climate: {warmth: 0.17, moisture: 0.69}}
  options:
  - key: dwnpbgbp
    data:
      mountains:
      - {magnitude: 0.91, phase: 46, height: 0.36, width: 0.61, shape: 0.53}
      - {magnitude: 0.83, phase: 118, height: 0.62, width: 0.87, shape: 0.77}
      - {magnitude: 0.91, phase: 219, height: 0.42, width: 0.67, shape: 0.19}
      - {magnitude: 0.73, phase: 304, height: 0.61, width: 0.66, shape: 0.31}
  - key: sbwrpnck
    correct: true
    data:
      mountains:
      - {magnitude: 0.95, phase: 31, height: 0.29, width: 0.8, shape: 0.27}
      - {magnitude: 0.79, phase: 114, height: 0.32, width: 0.59, shape: 0.8}
      - {magnitude: 0.85, phase: 209, height: 0.5, width: 0.65, shape: 0.36}
      - {magnitude: 0.85, phase: 325, height: 0.41, width: 0.57, shape: 0.04}
  - key: rwhtpdtx
    data:
      mountains:
      - {magnitude: 0.9, phase: 44, height: 0.3, width: 0.65, shape: 0.46}
      - {magnitude: 0.93, phase: 133, height: 0.41, width: 0.59, shape: 0.75}
      - {magnitude: 1.01, phase: 207, height: 0.55, width: 0.57, shape: 0.25}
      - {magnitude: 0.77, phase: 291, height: 0.61, width: 0.58, shape: 0.8}
  - key: zmxpfxsn
    data:
      mountains:
      - {magnitude: 0.74, phase: 51, height: 0.32, width: 0.62, shape: 0.01}
      - {magnitude: 0.85, phase: 120, height: 0.56, width: 0.74, shape: 0.71}
      - {magnitude: 0.75, phase: 223, height: 0.61, width: 0.73, shape: 0.97}
      - {magnitude: 0.8, phase: 307, height: 0.49, width: 0.61, shape: 0.51}
- key: stzxjktz
  data:
    noise: 986361122
    study: {bearing: 41, sun: {bearing: 106, elevation: 31}, climate: {warmth: 0.95, moisture: 0.1}}
    test: {bearing: 1, sun: {bearing: 310, elevation: 24}, climate: {warmth: 0.28, moisture: 0.13}}
  options:
  - key: kxgmdvth
    correct: true
    data:
      mountains:
      - {magnitude: 0.99, phase: 58, height: 0.53, width: 0.63, shape: 0.22}
      - {magnitude: 1.04, phase: 150, height: 0.41, width: 0.77, shape: 0.73}
      - {magnitude: 0.78, phase: 222, height: 0.53, width: 0.56, shape: 0.71}
      - {magnitude: 1.02, phase: 312, height: 0.52, width: 0.7, shape: 0.49}
  - key: hgrdkscn
    data:
      mountains:
      - {magnitude: 1.02, phase: 52, height: 0.53, width: 0.59, shape: 0.49}
      - {magnitude: 1.09, phase: 159, height: 0.51, width: 0.7, shape: 0.63}
      - {magnitude: 1.08, phase: 238, height: 0.56, width: 0.85, shape: 0.71}
      - {magnitude: 0.87, phase: 334, height: 0.32, width: 0.87, shape: 0.29}
  - key: zvgjxnqp
    data:
      mountains:
      - {magnitude: 0.99, phase: 60, height: 0.5, width: 0.62, shape: 0.02}
      - {magnitude: 1.05, phase: 144, height: 0.39, width: 0.73, shape: 0.08}
      - {magnitude: 0.68, phase: 248, height: 0.36, width: 0.77, shape: 0.16}
      - {magnitude: 1.07, phase: 311, height: 0.53, width: 0.79, shape: 0.6}
  - key: pcgjjksb
    data:
      mountains:
      - {magnitude: 0.98, phase: 63, height: 0.4, width: 0.6, shape: 0.55}
      - {magnitude: 1.15, phase: 157, height: 0.59, width: 0.83, shape: 0.11}
      - {magnitude: 0.75, phase: 217, height: 0.35, width: 0.64, shape: 0.48}
      - {magnitude: 0.98, phase: 290, height: 0.45, width: 0.86, shape: 0.43}
- key: fccfnbqm
  data:
    noise: 439045337
    study: {bearing: 323, sun: {bearing: 40, elevation: 21}, climate: {warmth: 0.79, moisture: 0.44}}
    test: {bearing: 283, sun: {bearing: 203, elevation: 30}, climate: {warmth: 0, moisture: 0.32}}
  options:
  - key: tqkwdrvr
    data:
      mountains:
      - {magnitude: 1.02, phase: 26, height: 0.4, width: 0.63, shape: 0.93}
      - {magnitude: 0.87, phase: 129, height: 0.54, width: 0.57, shape: 0.93}
      - {magnitude: 0.98, phase: 219, height: 0.49, width: 0.82, shape: 0.71}
      - {magnitude: 0.69, phase: 302, height: 0.35, width: 0.61, shape: 0.95}
  - key: fqszdhvv
    correct: true
    data:
      mountains:
      - {magnitude: 0.99, phase: 36, height: 0.42, width: 0.57, shape: 0.44}
      - {magnitude: 0.71, phase: 114, height: 0.3, width: 0.6, shape: 0.5}
      - {magnitude: 1.04, phase: 212, height: 0.56, width: 0.89, shape: 0.55}
      - {magnitude: 0.85, phase: 297, height: 0.57, width: 0.9, shape: 0.27}
  - key: nvvngzqk
    data:
      mountains:
      - {magnitude: 1.02, phase: 61, height: 0.49, width: 0.65, shape: 0.64}
      - {magnitude: 0.67, phase: 147, height: 0.52, width: 0.72, shape: 0.32}
      - {magnitude: 0.93, phase: 221, height: 0.42, width: 0.75, shape: 0.89}
      - {magnitude: 0.71, phase: 296, height: 0.33, width: 0.75, shape: 0.2}
  - key: rccbqmtp
    data:
      mountains:
      - {magnitude: 0.75, phase: 65, height: 0.52, width: 0.74, shape: 0.24}
      - {magnitude: 1.06, phase: 118, height: 0.6, width: 0.63, shape: 0.31}
      - {magnitude: 0.97, phase: 239, height: 0.47, width: 0.77, shape: 0.83}
      - {magnitude: 1.11, phase: 317, height: 0.35, width: 0.65, shape: 0.96}
- key: jtvsbbqh
  data:
    noise: 900085896
    study: {bearing: 345, sun: {bearing: 261, elevation: 26}, climate: {warmth: 0.83, moisture: 0.74}}
    test: {bearing: 25, sun: {bearing: 91, elevation: 34}, climate: {warmth: 0.86, moisture: 0.12}}
  options:
  - key: fhzvxpnq
    data:
      mountains:
      - {magnitude: 1.15, phase: 29, height: 0.61, width: 0.6, shape: 0.36}
      - {magnitude: 0.85, phase: 115, height: 0.56, width: 0.88, shape: 0.56}
      - {magnitude: 1.13, phase: 239, height: 0.37, width: 0.77, shape: 0.22}
      - {magnitude: 0.98, phase: 328, height: 0.39, width: 0.8, shape: 0.25}
  - key: qvhvxbnc
    data:
      mountains:
      - {magnitude: 1.02, phase: 47, height: 0.61, width: 0.86, shape: 0.56}
      - {magnitude: 0.93, phase: 134, height: 0.38, width: 0.86, shape: 0.14}
      - {magnitude: 1.09, phase: 222, height: 0.48, width: 0.63, shape: 0.02}
      - {magnitude: 0.98, phase: 327, height: 0.28, width: 0.74, shape: 0.16}
  - key: gkhgdfcd
    correct: true
    data:
      mountains:
      - {magnitude: 1.03, phase: 47, height: 0.47, width: 0.66, shape: 0.24}
      - {magnitude: 0.93, phase: 115, height: 0.43, width: 0.68, shape: 0.9}
      - {magnitude: 1.06, phase: 247, height: 0.32, width: 0.64, shape: 0.88}
      - {magnitude: 1.08, phase: 329, height: 0.47, width: 0.61, shape: 0.97}
  - key: fprhkbhk
    data:
      mountains:
      - {magnitude: 0.76, phase: 35, height: 0.32, width: 0.62, shape: 0.29}
      - {magnitude: 0.74, phase: 143, height: 0.59, width: 0.9, shape: 0.13}
      - {magnitude: 0.86, phase: 227, height: 0.29, width: 0.66, shape: 0.73}
      - {magnitude: 0.94, phase: 331, height: 0.3, width: 0.73, shape: 0.41}
- key: bfggjhnf
  data:
    noise: 95491310
    study: {bearing: 49, sun: {bearing: 333, elevation: 18}, climate: {warmth: 0.25, moisture: 0.42}}
    test: {bearing: 89, sun: {bearing: 142, elevation: 35}, climate: {warmth: 0.95, moisture: 0.5}}
  options:
  - key: pfhkqfzw
    data:
      mountains:
      - {magnitude: 0.95, phase: 21, height: 0.38, width: 0.79, shape: 0.79}
      - {magnitude: 1.07, phase: 148, height: 0.52, width: 0.87, shape: 0.35}
      - {magnitude: 1.13, phase: 246, height: 0.3, width: 0.85, shape: 0.67}
      - {magnitude: 1.04, phase: 309, height: 0.39, width: 0.82, shape: 0.75}
  - key: gmqmcnfr
    data:
      mountains:
      - {magnitude: 0.77, phase: 24, height: 0.42, width: 0.62, shape: 0.22}
      - {magnitude: 0.93, phase: 138, height: 0.38, width: 0.61, shape: 0.35}
      - {magnitude: 0.78, phase: 235, height: 0.29, width: 0.58, shape: 0.73}
      - {magnitude: 0.93, phase: 300, height: 0.54, width: 0.78, shape: 0.96}
  - key: dkfdcdbc
    correct: true
    data:
      mountains:
      - {magnitude: 0.78, phase: 27, height: 0.43, width: 0.56, shape: 0.85}
      - {magnitude: 0.96, phase: 149, height: 0.37, width: 0.58, shape: 0.17}
      - {magnitude: 0.8, phase: 211, height: 0.49, width: 0.87, shape: 0.76}
      - {magnitude: 1.01, phase: 296, height: 0.48, width: 0.89, shape: 0.26}
  - key: xbtrfqrk
    data:
      mountains:
      - {magnitude: 0.8, phase: 23, height: 0.39, width: 0.84, shape: 0.5}
      - {magnitude: 1.01, phase: 111, height: 0.36, width: 0.85, shape: 0.45}
      - {magnitude: 1.05, phase: 209, height: 0.45, width: 0.75, shape: 0.74}
      - {magnitude: 1.09, phase: 293, height: 0.59, width: 0.69, shape: 0.68}
- key: zttpspjv
  data:
    noise: 817447449
    study: {bearing: 285, sun: {bearing: 199, elevation: 34}, climate: {warmth: 0.65, moisture: 0.07}}
    test: {bearing: 245, sun: {bearing: 314, elevation: 28}, climate: {warmth: 0.07, moisture: 0.74}}
  options:
  - key: bkhpvpqz
    data:
      mountains:
      - {magnitude: 0.94, phase: 37, height: 0.56, width: 0.88, shape: 0.1}
      - {magnitude: 0.79, phase: 115, height: 0.46, width: 0.8, shape: 0.25}
      - {magnitude: 1.09, phase: 235, height: 0.45, width: 0.62, shape: 0.73}
      - {magnitude: 0.82, phase: 310, height: 0.62, width: 0.57, shape: 0.17}
  - key: drxnqzgs
    data:
      mountains:
      - {magnitude: 0.76, phase: 27, height: 0.29, width: 0.69, shape: 0.66}
      - {magnitude: 0.77, phase: 112, height: 0.57, width: 0.65, shape: 0.7}
      - {magnitude: 0.94, phase: 248, height: 0.46, width: 0.67, shape: 0.44}
      - {magnitude: 0.82, phase: 310, height: 0.37, width: 0.6, shape: 0.95}
  - key: qwkbbdjw
    data:
      mountains:
      - {magnitude: 0.76, phase: 25, height: 0.55, width: 0.83, shape: 0.05}
      - {magnitude: 1.11, phase: 145, height: 0.55, width: 0.68, shape: 0.96}
      - {magnitude: 1.09, phase: 235, height: 0.51, width: 0.85, shape: 0.87}
      - {magnitude: 0.89, phase: 298, height: 0.6, width: 0.74, shape: 0.07}
  - key: hbrpvkrw
    correct: true
    data:
      mountains:
      - {magnitude: 0.75, phase: 35, height: 0.45, width: 0.84, shape: 0.06}
      - {magnitude: 1.09, phase: 141, height: 0.57, width: 0.77, shape: 0.25}
      - {magnitude: 1.1, phase: 237, height: 0.52, width: 0.6, shape: 0.57}
      - {magnitude: 0.84, phase: 305, height: 0.33, width: 0.56, shape: 0.58}
- key: hqfvndgf
  data:
    noise: 207451377
    study: {bearing: 12, sun: {bearing: 98, elevation: 28}, climate: {warmth: 0.01, moisture: 0.67}}
    test: {bearing: 332, sun: {bearing: 271, elevation: 34}, climate: {warmth: 0.96, moisture: 0.77}}
  options:
  - key: bmfptwkn
    data:
      mountains:
      - {magnitude: 0.91, phase: 25, height: 0.41, width: 0.76, shape: 0.61}
      - {magnitude: 0.85, phase: 112, height: 0.5, width: 0.56, shape: 0.87}
      - {magnitude: 0.73, phase: 209, height: 0.33, width: 0.7, shape: 0.12}
      - {magnitude: 0.85, phase: 320, height: 0.48, width: 0.73, shape: 0.87}
  - key: rkcthpjp
    data:
      mountains:
      - {magnitude: 1, phase: 22, height: 0.5, width: 0.56, shape: 0.15}
      - {magnitude: 1.05, phase: 129, height: 0.3, width: 0.82, shape: 0.85}
      - {magnitude: 0.77, phase: 241, height: 0.55, width: 0.84, shape: 0.62}
      - {magnitude: 0.92, phase: 314, height: 0.5, width: 0.59, shape: 0.47}
  - key: ncxsnpmz
    data:
      mountains:
      - {magnitude: 1.13, phase: 23, height: 0.49, width: 0.66, shape: 0.01}
      - {magnitude: 1.08, phase: 121, height: 0.39, width: 0.62, shape: 0.84}
      - {magnitude: 0.83, phase: 212, height: 0.52, width: 0.64, shape: 0.81}
      - {magnitude: 0.87, phase: 321, height: 0.56, width: 0.82, shape: 0.97}
  - key: cxvcpwcx
    correct: true
    data:
      mountains:
      - {magnitude: 0.82, phase: 50, height: 0.4, width: 0.79, shape: 0.09}
      - {magnitude: 1.14, phase: 129, height: 0.31, width: 0.57, shape: 0.21}
      - {magnitude: 0.67, phase: 202, height: 0.59, width: 0.81, shape: 0.85}
      - {magnitude: 0.68, phase: 326, height: 0.59, width: 0.66, shape: 0.27}
- key: pxbckddd
  data:
    noise: 809729909
    study: {bearing: 276, sun: {bearing: 352, elevation: 29}, climate: {warmth: 0.46, moisture: 1}}
    test: {bearing: 316, sun: {bearing: 235, elevation: 21}, climate: {warmth: 0.1, moisture: 0.26}}
  options:
  - key: pgqprpnt
    correct: true
    data:
      mountains:
      - {magnitude: 0.82, phase: 63, height: 0.35, width: 0.7, shape: 0.11}
      - {magnitude: 1.14, phase: 140, height: 0.36, width: 0.87, shape: 0.53}
      - {magnitude: 1.04, phase: 224, height: 0.38, width: 0.8, shape: 0.86}
      - {magnitude: 0.87, phase: 332, height: 0.55, width: 0.81, shape: 0.71}
  - key: pdhxhccm
    data:
      mountains:
      - {magnitude: 1.06, phase: 53, height: 0.3, width: 0.56, shape: 0.33}
      - {magnitude: 0.93, phase: 130, height: 0.49, width: 0.77, shape: 0.26}
      - {magnitude: 0.8, phase: 209, height: 0.39, width: 0.86, shape: 0.36}
      - {magnitude: 0.99, phase: 339, height: 0.32, width: 0.9, shape: 0.51}
  - key: vcdwmvpd
    data:
      mountains:
      - {magnitude: 0.81, phase: 62, height: 0.46, width: 0.6, shape: 0.32}
      - {magnitude: 0.93, phase: 155, height: 0.6, width: 0.88, shape: 0.62}
      - {magnitude: 1.03, phase: 210, height: 0.59, width: 0.58, shape: 0.65}
      - {magnitude: 0.91, phase: 328, height: 0.52, width: 0.82, shape: 0.18}
  - key: jnqzzhgz
    data:
      mountains:
      - {magnitude: 0.92, phase: 52, height: 0.36, width: 0.76, shape: 0.14}
      - {magnitude: 1.15, phase: 113, height: 0.34, width: 0.86, shape: 0.14}
      - {magnitude: 0.66, phase: 221, height: 0.51, width: 0.89, shape: 0.58}
      - {magnitude: 1.11, phase: 318, height: 0.62, width: 0.87, shape: 0.54}
- key: qnzqpvzs
  data:
    noise: 10574693
    study: {bearing: 24, sun: {bearing: 305, elevation: 37}, climate: {warmth: 0.6, moisture: 0.65}}
    test: {bearing: 344, sun: {bearing: 44, elevation: 22}, climate: {warmth: 0.01, moisture: 0.29}}
  options:
  - key: tpcfdhts
    data:
      mountains:
      - {magnitude: 0.98, phase: 61, height: 0.31, width: 0.75, shape: 0.34}
      - {magnitude: 1.09, phase: 119, height: 0.49, width: 0.77, shape: 0.51}
      - {magnitude: 0.74, phase: 221, height: 0.41, width: 0.76, shape: 0.6}
      - {magnitude: 0.68, phase: 338, height: 0.51, width: 0.67, shape: 0.11}
  - key: sjnzwbvz
    correct: true
    data:
      mountains:
      - {magnitude: 0.99, phase: 33, height: 0.35, width: 0.61, shape: 0.44}
      - {magnitude: 0.8, phase: 144, height: 0.37, width: 0.61, shape: 0.38}
      - {magnitude: 1.1, phase: 210, height: 0.57, width: 0.57, shape: 0.23}
      - {magnitude: 0.66, phase: 334, height: 0.39, width: 0.7, shape: 0.65}
  - key: jvxhjvvd
    data:
      mountains:
      - {magnitude: 1.13, phase: 32, height: 0.29, width: 0.68, shape: 0.83}
      - {magnitude: 0.82, phase: 124, height: 0.55, width: 0.63, shape: 0.25}
      - {magnitude: 1, phase: 218, height: 0.36, width: 0.81, shape: 0.52}
      - {magnitude: 0.73, phase: 326, height: 0.52, width: 0.86, shape: 0.97}
  - key: cvbdjfzd
    data:
      mountains:
      - {magnitude: 0.68, phase: 43, height: 0.43, width: 0.68, shape: 0.31}
      - {magnitude: 1, phase: 150, height: 0.61, width: 0.8, shape: 0.07}
      - {magnitude: 1.05, phase: 212, height: 0.33, width: 0.58, shape: 0.47}
      - {magnitude: 0.94, phase: 331, height: 0.47, width: 0.72, shape: 0.06}
- key: cjrnjmxr
  data:
    noise: 38447576
    study: {bearing: 154, sun: {bearing: 70, elevation: 40}, climate: {warmth: 0.78, moisture: 0.22}}
    test: {bearing: 194, sun: {bearing: 276, elevation: 27}, climate: {warmth: 0.87, moisture: 0.98}}
  options:
  - key: gptxngrr
    data:
      mountains:
      - {magnitude: 0.95, phase: 35, height: 0.29, width: 0.72, shape: 0.06}
      - {magnitude: 0.83, phase: 133, height: 0.45, width: 0.68, shape: 0.63}
      - {magnitude: 1.11, phase: 204, height: 0.36, width: 0.8, shape: 0.01}
      - {magnitude: 0.66, phase: 295, height: 0.47, width: 0.74, shape: 0.45}
  - key: grnjhmzt
    data:
      mountains:
      - {magnitude: 0.92, phase: 36, height: 0.37, width: 0.88, shape: 0.16}
      - {magnitude: 0.74, phase: 141, height: 0.51, width: 0.64, shape: 0.84}
      - {magnitude: 0.74, phase: 209, height: 0.32, width: 0.67, shape: 0.6}
      - {magnitude: 0.66, phase: 295, height: 0.37, width: 0.82, shape: 0.94}
  - key: zqrkrrtx
    data:
      mountains:
      - {magnitude: 0.66, phase: 61, height: 0.42, width: 0.72, shape: 0.73}
      - {magnitude: 0.97, phase: 141, height: 0.41, width: 0.63, shape: 0.42}
      - {magnitude: 0.92, phase: 203, height: 0.55, width: 0.83, shape: 0.15}
      - {magnitude: 0.82, phase: 298, height: 0.6, width: 0.71, shape: 0.49}
  - key: rpwdwxjh
    correct: true
    data:
      mountains:
      - {magnitude: 1.14, phase: 41, height: 0.48, width: 0.87, shape: 0.83}
      - {magnitude: 1.02, phase: 136, height: 0.6, width: 0.79, shape: 0.48}
      - {magnitude: 1.11, phase: 204, height: 0.5, width: 0.74, shape: 0.85}
      - {magnitude: 0.78, phase: 301, height: 0.4, width: 0.72, shape: 0.46}
- key: bpfmdpwv
  data:
    noise: 460136414
    study: {bearing: 199, sun: {bearing: 127, elevation: 21}, climate: {warmth: 0.41, moisture: 0.08}}
    test: {bearing: 239, sun: {bearing: 321, elevation: 35}, climate: {warmth: 0.78, moisture: 0.64}}
  options:
  - key: wwzvbwwx
    data:
      mountains:
      - {magnitude: 0.68, phase: 24, height: 0.3, width: 0.71, shape: 0.67}
      - {magnitude: 1.02, phase: 153, height: 0.55, width: 0.86, shape: 0.72}
      - {magnitude: 1.1, phase: 209, height: 0.49, width: 0.76, shape: 0.28}
      - {magnitude: 1.06, phase: 296, height: 0.36, width: 0.58, shape: 0.04}
  - key: jkmtzhzn
    data:
      mountains:
      - {magnitude: 0.88, phase: 42, height: 0.42, width: 0.75, shape: 0.76}
      - {magnitude: 0.9, phase: 132, height: 0.3, width: 0.7, shape: 0.85}
      - {magnitude: 0.85, phase: 231, height: 0.33, width: 0.56, shape: 0.61}
      - {magnitude: 1, phase: 311, height: 0.38, width: 0.75, shape: 0.74}
  - key: qkghjzwj
    correct: true
    data:
      mountains:
      - {magnitude: 1.02, phase: 34, height: 0.34, width: 0.63, shape: 0.51}
      - {magnitude: 0.97, phase: 120, height: 0.57, width: 0.86, shape: 0.2}
      - {magnitude: 0.96, phase: 223, height: 0.36, width: 0.56, shape: 0.89}
      - {magnitude: 1.02, phase: 296, height: 0.43, width: 0.76, shape: 0.57}
  - key: pxxzbnjb
    data:
      mountains:
      - {magnitude: 0.73, phase: 37, height: 0.35, width: 0.58, shape: 0.16}
      - {magnitude: 1, phase: 147, height: 0.39, width: 0.84, shape: 0.72}
      - {magnitude: 1.05, phase: 213, height: 0.35, width: 0.57, shape: 0.08}
      - {magnitude: 0.65, phase: 293, height: 0.47, width: 0.64, shape: 0.31}
- key: bqqggsfs
  data:
    noise: 110823672
    study: {bearing: 337, sun: {bearing: 262, elevation: 16}, climate: {warmth: 0.96, moisture: 0.43}}
    test: {bearing: 17, sun: {bearing: 81, elevation: 29}, climate: {warmth: 0.24, moisture: 0.34}}
  options:
  - key: znmddkhp
    data:
      mountains:
      - {magnitude: 0.67, phase: 37, height: 0.28, width: 0.67, shape: 0.87}
      - {magnitude: 0.87, phase: 132, height: 0.61, width: 0.85, shape: 0.18}
      - {magnitude: 1.04, phase: 202, height: 0.29, width: 0.89, shape: 0.61}
      - {magnitude: 0.77, phase: 321, height: 0.44, width: 0.56, shape: 0.52}
  - key: jxffhwxk
    data:
      mountains:
      - {magnitude: 0.9, phase: 34, height: 0.47, width: 0.63, shape: 0.02}
      - {magnitude: 1.01, phase: 139, height: 0.42, width: 0.69, shape: 0.18}
      - {magnitude: 0.82, phase: 209, height: 0.5, width: 0.89, shape: 0.28}
      - {magnitude: 0.72, phase: 333, height: 0.61, width: 0.6, shape: 0.46}
  - key: psvsqcrw
    data:
      mountains:
      - {magnitude: 1.02, phase: 29, height: 0.33, width: 0.61, shape: 0.77}
      - {magnitude: 1.06, phase: 123, height: 0.48, width: 0.74, shape: 0.14}
      - {magnitude: 0.83, phase: 219, height: 0.44, width: 0.56, shape: 0.64}
      - {magnitude: 0.87, phase: 318, height: 0.47, width: 0.58, shape: 0.28}
  - key: cxcxmnxt
    correct: true
    data:
      mountains:
      - {magnitude: 0.8, phase: 59, height: 0.42, width: 0.64, shape: 0.83}
      - {magnitude: 1.08, phase: 128, height: 0.5, width: 0.65, shape: 0.1}
      - {magnitude: 0.68, phase: 214, height: 0.57, width: 0.85, shape: 0.83}
      - {magnitude: 0.87, phase: 338, height: 0.59, width: 0.68, shape: 0.12}
- key: zscqvncc
  data:
    noise: 857705826
    study: {bearing: 155, sun: {bearing: 242, elevation: 19}, climate: {warmth: 0.18, moisture: 0.99}}
    test: {bearing: 115, sun: {bearing: 26, elevation: 38}, climate: {warmth: 0.67, moisture: 0.53}}
  options:
  - key: vnbgvxpx
    correct: true
    data:
      mountains:
      - {magnitude: 0.78, phase: 59, height: 0.59, width: 0.86, shape: 0.3}
      - {magnitude: 0.83, phase: 148, height: 0.33, width: 0.6, shape: 0.14}
      - {magnitude: 0.93, phase: 205, height: 0.58, width: 0.61, shape: 0.4}
      - {magnitude: 1.1, phase: 306, height: 0.47, width: 0.68, shape: 0.81}
  - key: trvfgpgm
    data:
      mountains:
      - {magnitude: 0.77, phase: 21, height: 0.36, width: 0.76, shape: 0.07}
      - {magnitude: 0.68, phase: 145, height: 0.44, width: 0.66, shape: 0.11}
      - {magnitude: 0.88, phase: 232, height: 0.33, width: 0.63, shape: 0.04}
      - {magnitude: 0.95, phase: 295, height: 0.33, width: 0.66, shape: 0.86}
  - key: vbptrxnq
    data:
      mountains:
      - {magnitude: 1.02, phase: 65, height: 0.55, width: 0.72, shape: 0.31}
      - {magnitude: 0.97, phase: 124, height: 0.43, width: 0.58, shape: 0.59}
      - {magnitude: 1.1, phase: 210, height: 0.45, width: 0.61, shape: 0.27}
      - {magnitude: 0.84, phase: 327, height: 0.35, width: 0.69, shape: 0.64}
  - key: dqdktgzg
    data:
      mountains:
      - {magnitude: 0.9, phase: 42, height: 0.54, width: 0.84, shape: 0.69}
      - {magnitude: 0.67, phase: 135, height: 0.62, width: 0.69, shape: 0.45}
      - {magnitude: 0.8, phase: 220, height: 0.45, width: 0.73, shape: 0.72}
      - {magnitude: 1, phase: 320, height: 0.32, width: 0.55, shape: 0.76}
- key: mbwcwtrr
  data:
    noise: 63039015
    study: {bearing: 22, sun: {bearing: 83, elevation: 27}, climate: {warmth: 0.22, moisture: 0.83}}
    test: {bearing: 62, sun: {bearing: 359, elevation: 40}, climate: {warmth: 0.82, moisture: 0.26}}
  options:
  - key: dkshrdpw
    correct: true
    data:
      mountains:
      - {magnitude: 0.69, phase: 56, height: 0.51, width: 0.56, shape: 0.32}
      - {magnitude: 1.04, phase: 137, height: 0.57, width: 0.78, shape: 0.71}
      - {magnitude: 0.86, phase: 209, height: 0.29, width: 0.7, shape: 0.03}
      - {magnitude: 1.04, phase: 329, height: 0.38, width: 0.59, shape: 0.42}
  - key: vtgmrkrv
    data:
      mountains:
      - {magnitude: 0.78, phase: 25, height: 0.54, width: 0.55, shape: 0.44}
      - {magnitude: 1.01, phase: 111, height: 0.39, width: 0.61, shape: 0.89}
      - {magnitude: 1.11, phase: 242, height: 0.35, width: 0.9, shape: 0.54}
      - {magnitude: 0.98, phase: 327, height: 0.33, width: 0.72, shape: 0.1}
  - key: drvndjnv
    data:
      mountains:
      - {magnitude: 0.68, phase: 44, height: 0.54, width: 0.59, shape: 0.9}
      - {magnitude: 0.88, phase: 143, height: 0.46, width: 0.7, shape: 0.08}
      - {magnitude: 1.11, phase: 226, height: 0.5, width: 0.72, shape: 0.56}
      - {magnitude: 0.84, phase: 339, height: 0.37, width: 0.57, shape: 0.07}
  - key: cfzmspdh
    data:
      mountains:
      - {magnitude: 0.81, phase: 53, height: 0.56, width: 0.6, shape: 0.66}
      - {magnitude: 1.01, phase: 119, height: 0.43, width: 0.58, shape: 0.2}
      - {magnitude: 0.84, phase: 219, height: 0.45, width: 0.87, shape: 0.18}
      - {magnitude: 1.01, phase: 304, height: 0.32, width: 0.78, shape: 0.04}
- key: ccrmtksw
  data:
    noise: 433088585
    study: {bearing: 296, sun: {bearing: 241, elevation: 27}, climate: {warmth: 0.77, moisture: 0.82}}
    test: {bearing: 336, sun: {bearing: 58, elevation: 35}, climate: {warmth: 0.2, moisture: 0.88}}
  options:
  - key: prmgbfkz
    data:
      mountains:
      - {magnitude: 0.77, phase: 22, height: 0.3, width: 0.57, shape: 0.79}
      - {magnitude: 1.09, phase: 142, height: 0.6, width: 0.74, shape: 0.96}
      - {magnitude: 0.78, phase: 212, height: 0.31, width: 0.64, shape: 0.03}
      - {magnitude: 1.13, phase: 295, height: 0.53, width: 0.75, shape: 0.44}
  - key: jsqbbxkn
    data:
      mountains:
      - {magnitude: 0.83, phase: 53, height: 0.4, width: 0.69, shape: 0.74}
      - {magnitude: 0.73, phase: 132, height: 0.29, width: 0.59, shape: 0.09}
      - {magnitude: 1.05, phase: 204, height: 0.39, width: 0.55, shape: 0.06}
      - {magnitude: 0.71, phase: 317, height: 0.34, width: 0.85, shape: 0.04}
  - key: vcxxczpv
    correct: true
    data:
      mountains:
      - {magnitude: 0.87, phase: 32, height: 0.3, width: 0.62, shape: 0.91}
      - {magnitude: 0.91, phase: 146, height: 0.32, width: 0.6, shape: 0.72}
      - {magnitude: 1, phase: 226, height: 0.48, width: 0.58, shape: 0.78}
      - {magnitude: 0.69, phase: 307, height: 0.33, width: 0.7, shape: 0.43}
  - key: nhsqcbzj
    data:
      mountains:
      - {magnitude: 0.72, phase: 29, height: 0.43, width: 0.63, shape: 0.46}
      - {magnitude: 0.85, phase: 139, height: 0.52, width: 0.73, shape: 0.26}
      - {magnitude: 1.03, phase: 211, height: 0.41, width: 0.71, shape: 0.34}
      - {magnitude: 0.86, phase: 314, height: 0.42, width: 0.9, shape: 0.5}
- key: bvcvsxcw
  data:
    noise: 417048985
    study: {bearing: 147, sun: {bearing: 84, elevation: 34}, climate: {warmth: 0.38, moisture: 0.57}}
    test: {bearing: 107, sun: {bearing: 189, elevation: 22}, climate: {warmth: 0.9, moisture: 0.1}}
  options:
  - key: hckjgmqs
    data:
      mountains:
      - {magnitude: 1.05, phase: 63, height: 0.52, width: 0.65, shape: 0.02}
      - {magnitude: 0.72, phase: 126, height: 0.51, width: 0.68, shape: 0.62}
      - {magnitude: 0.77, phase: 226, height: 0.34, width: 0.58, shape: 0.82}
      - {magnitude: 0.82, phase: 314, height: 0.28, width: 0.8, shape: 0.73}
  - key: jgspbwth
    correct: true
    data:
      mountains:
      - {magnitude: 0.85, phase: 43, height: 0.28, width: 0.69, shape: 0.1}
      - {magnitude: 0.68, phase: 124, height: 0.3, width: 0.58, shape: 0.61}
      - {magnitude: 0.76, phase: 225, height: 0.48, width: 0.66, shape: 0.51}
      - {magnitude: 0.67, phase: 317, height: 0.36, width: 0.75, shape: 0.82}
  - key: wjvrnrph
    data:
      mountains:
      - {magnitude: 1.05, phase: 52, height: 0.56, width: 0.82, shape: 0.38}
      - {magnitude: 1, phase: 117, height: 0.42, width: 0.69, shape: 0.63}
      - {magnitude: 0.96, phase: 234, height: 0.41, width: 0.68, shape: 0.23}
      - {magnitude: 0.68, phase: 331, height: 0.36, width: 0.67, shape: 0.5}
  - key: wfdzgqfr
    data:
      mountains:
      - {magnitude: 1.02, phase: 64, height: 0.61, width: 0.66, shape: 0.86}
      - {magnitude: 0.92, phase: 120, height: 0.41, width: 0.63, shape: 0.57}
      - {magnitude: 0.68, phase: 225, height: 0.51, width: 0.65, shape: 0.17}
      - {magnitude: 1.01, phase: 312, height: 0.57, width: 0.76, shape: 0.97}
- key: xkcpvjts
  data:
    noise: 654869657
    study: {bearing: 156, sun: {bearing: 95, elevation: 38}, climate: {warmth: 0.09, moisture: 0.39}}
    test: {bearing: 116, sun: {bearing: 186, elevation: 24}, climate: {warmth: 0.78, moisture: 0.84}}
  options:
  - key: wmgqdxjv
    correct: true
    data:
      mountains:
      - {magnitude: 0.97, phase: 46, height: 0.43, width: 0.8, shape: 0.9}
      - {magnitude: 1.13, phase: 153, height: 0.5, width: 0.73, shape: 0.61}
      - {magnitude: 0.72, phase: 248, height: 0.42, width: 0.57, shape: 0.13}
      - {magnitude: 1.14, phase: 312, height: 0.61, width: 0.63, shape: 0.34}
  - key: dztkjcqd
    data:
      mountains:
      - {magnitude: 1.06, phase: 55, height: 0.57, width: 0.62, shape: 0.88}
      - {magnitude: 1.04, phase: 127, height: 0.41, width: 0.86, shape: 0.8}
      - {magnitude: 0.92, phase: 216, height: 0.5, width: 0.63, shape: 0.47}
      - {magnitude: 0.77, phase: 333, height: 0.59, width: 0.77, shape: 0.53}
  - key: hhfrvdjk
    data:
      mountains:
      - {magnitude: 1.03, phase: 66, height: 0.34, width: 0.75, shape: 0.16}
      - {magnitude: 1.07, phase: 133, height: 0.41, width: 0.8, shape: 0.63}
      - {magnitude: 0.92, phase: 217, height: 0.39, width: 0.87, shape: 0.26}
      - {magnitude: 1.06, phase: 330, height: 0.56, width: 0.77, shape: 0.23}
  - key: xvddpsgk
    data:
      mountains:
      - {magnitude: 1, phase: 42, height: 0.28, width: 0.65, shape: 0.36}
      - {magnitude: 0.98, phase: 134, height: 0.31, width: 0.83, shape: 0.51}
      - {magnitude: 0.96, phase: 227, height: 0.53, width: 0.73, shape: 0.33}
      - {magnitude: 1.01, phase: 291, height: 0.54, width: 0.82, shape: 0.98}
- key: mkfhxgqf
  data:
    noise: 385171960
    study: {bearing: 18, sun: {bearing: 105, elevation: 25}, climate: {warmth: 0.32, moisture: 0.02}}
    test: {bearing: 58, sun: {bearing: 7, elevation: 39}, climate: {warmth: 0.85, moisture: 0.76}}
  options:
  - key: bwsvpqzc
    data:
      mountains:
      - {magnitude: 0.73, phase: 41, height: 0.34, width: 0.84, shape: 0.5}
      - {magnitude: 0.98, phase: 126, height: 0.29, width: 0.63, shape: 0.37}
      - {magnitude: 1.1, phase: 208, height: 0.54, width: 0.76, shape: 0.05}
      - {magnitude: 0.84, phase: 323, height: 0.5, width: 0.65, shape: 0.49}
  - key: tzspcsdt
    data:
      mountains:
      - {magnitude: 0.88, phase: 25, height: 0.49, width: 0.75, shape: 0.08}
      - {magnitude: 0.68, phase: 126, height: 0.29, width: 0.61, shape: 0.12}
      - {magnitude: 1.15, phase: 229, height: 0.51, width: 0.57, shape: 0.13}
      - {magnitude: 1.01, phase: 320, height: 0.38, width: 0.8, shape: 0.15}
  - key: dpwmpqxg
    correct: true
    data:
      mountains:
      - {magnitude: 0.75, phase: 42, height: 0.6, width: 0.75, shape: 0.2}
      - {magnitude: 1.03, phase: 135, height: 0.52, width: 0.68, shape: 0.71}
      - {magnitude: 1.05, phase: 200, height: 0.48, width: 0.65, shape: 0.18}
      - {magnitude: 0.7, phase: 298, height: 0.35, width: 0.71, shape: 0.13}
  - key: qfcntngq
    data:
      mountains:
      - {magnitude: 0.73, phase: 37, height: 0.5, width: 0.88, shape: 0.11}
      - {magnitude: 0.74, phase: 123, height: 0.53, width: 0.71, shape: 0.93}
      - {magnitude: 0.97, phase: 234, height: 0.6, width: 0.56, shape: 0}
      - {magnitude: 1.02, phase: 298, height: 0.37, width: 0.85, shape: 0.36}
- key: cbmspmts
  data:
    noise: 53286081
    study: {bearing: 246, sun: {bearing: 157, elevation: 24}, climate: {warmth: 0.33, moisture: 0.93}}
    test: {bearing: 206, sun: {bearing: 288, elevation: 40}, climate: {warmth: 0.44, moisture: 0.14}}
  options:
  - key: cnrfwtns
    data:
      mountains:
      - {magnitude: 0.92, phase: 29, height: 0.42, width: 0.87, shape: 0.96}
      - {magnitude: 1.03, phase: 118, height: 0.31, width: 0.75, shape: 0.69}
      - {magnitude: 0.71, phase: 229, height: 0.49, width: 0.75, shape: 0.59}
      - {magnitude: 0.87, phase: 314, height: 0.53, width: 0.81, shape: 0.99}
  - key: dxgqjfrc
    correct: true
    data:
      mountains:
      - {magnitude: 0.91, phase: 62, height: 0.3, width: 0.55, shape: 0.94}
      - {magnitude: 1.04, phase: 115, height: 0.53, width: 0.9, shape: 0.75}
      - {magnitude: 0.84, phase: 227, height: 0.55, width: 0.65, shape: 0.64}
      - {magnitude: 0.82, phase: 290, height: 0.47, width: 0.64, shape: 0.58}
  - key: xdsncbrc
    data:
      mountains:
      - {magnitude: 1.08, phase: 31, height: 0.29, width: 0.78, shape: 0.47}
      - {magnitude: 0.83, phase: 125, height: 0.62, width: 0.88, shape: 0.73}
      - {magnitude: 0.76, phase: 227, height: 0.45, width: 0.81, shape: 0.59}
      - {magnitude: 0.95, phase: 324, height: 0.51, width: 0.55, shape: 0.76}
  - key: tfmnjcnv
    data:
      mountains:
      - {magnitude: 0.78, phase: 56, height: 0.35, width: 0.84, shape: 0.59}
      - {magnitude: 0.85, phase: 143, height: 0.4, width: 0.57, shape: 0.47}
      - {magnitude: 0.75, phase: 222, height: 0.39, width: 0.66, shape: 0.64}
      - {magnitude: 1.07, phase: 335, height: 0.46, width: 0.78, shape: 0.92}
- key: wgrtdzrc
  data:
    noise: 496734101
    study: {bearing: 295, sun: {bearing: 21, elevation: 21}, climate: {warmth: 0.93, moisture: 0.15}}
    test: {bearing: 335, sun: {bearing: 277, elevation: 36}, climate: {warmth: 0.47, moisture: 0.57}}
  options:
  - key: knvhqrsr
    data:
      mountains:
      - {magnitude: 0.98, phase: 36, height: 0.47, width: 0.74, shape: 0.13}
      - {magnitude: 0.92, phase: 115, height: 0.33, width: 0.59, shape: 0.01}
      - {magnitude: 0.88, phase: 201, height: 0.56, width: 0.85, shape: 0.06}
      - {magnitude: 0.95, phase: 327, height: 0.58, width: 0.58, shape: 1}
  - key: sqnjccbm
    data:
      mountains:
      - {magnitude: 0.84, phase: 58, height: 0.45, width: 0.64, shape: 0.34}
      - {magnitude: 0.96, phase: 138, height: 0.41, width: 0.64, shape: 0.53}
      - {magnitude: 0.75, phase: 206, height: 0.51, width: 0.87, shape: 0.3}
      - {magnitude: 0.66, phase: 318, height: 0.43, width: 0.71, shape: 0.83}
  - key: hnvcqktr
    data:
      mountains:
      - {magnitude: 1.08, phase: 31, height: 0.52, width: 0.84, shape: 0.23}
      - {magnitude: 1.07, phase: 128, height: 0.6, width: 0.6, shape: 0.1}
      - {magnitude: 0.67, phase: 240, height: 0.5, width: 0.63, shape: 0.65}
      - {magnitude: 0.7, phase: 336, height: 0.62, width: 0.62, shape: 0.59}
  - key: skfcnrjf
    correct: true
    data:
      mountains:
      - {magnitude: 0.93, phase: 29, height: 0.58, width: 0.8, shape: 0.64}
      - {magnitude: 0.84, phase: 115, height: 0.5, width: 0.57, shape: 0.46}
      - {magnitude: 1.03, phase: 215, height: 0.4, width: 0.72, shape: 0.63}
      - {magnitude: 0.85, phase: 331, height: 0.55, width: 0.62, shape: 0.73}
- key: ckbchthp
  data:
    noise: 497869232
    study: {bearing: 110, sun: {bearing: 56, elevation: 31}, climate: {warmth: 0.59, moisture: 0.62}}
    test: {bearing: 70, sun: {bearing: 147, elevation: 22}, climate: {warmth: 0.06, moisture: 0.26}}
  options:
  - key: tkcktbkw
    correct: true
    data:
      mountains:
      - {magnitude: 0.79, phase: 56, height: 0.53, width: 0.62, shape: 0.17}
      - {magnitude: 1.1, phase: 119, height: 0.61, width: 0.77, shape: 0.34}
      - {magnitude: 0.88, phase: 208, height: 0.47, width: 0.75, shape: 0.42}
      - {magnitude: 1.12, phase: 302, height: 0.29, width: 0.73, shape: 0.57}
  - key: zdpzrsmk
    data:
      mountains:
      - {magnitude: 0.83, phase: 64, height: 0.54, width: 0.71, shape: 0.54}
      - {magnitude: 0.74, phase: 151, height: 0.48, width: 0.57, shape: 0.55}
      - {magnitude: 1.02, phase: 217, height: 0.53, width: 0.71, shape: 0.81}
      - {magnitude: 0.92, phase: 299, height: 0.44, width: 0.86, shape: 0.61}
  - key: vxzffvkc
    data:
      mountains:
      - {magnitude: 0.66, phase: 51, height: 0.54, width: 0.72, shape: 0.91}
      - {magnitude: 1.08, phase: 123, height: 0.4, width: 0.61, shape: 0.05}
      - {magnitude: 1.07, phase: 203, height: 0.43, width: 0.58, shape: 0.69}
      - {magnitude: 1.01, phase: 297, height: 0.45, width: 0.71, shape: 0.72}
  - key: gjmtpwcg
    data:
      mountains:
      - {magnitude: 0.76, phase: 48, height: 0.61, width: 0.7, shape: 0.12}
      - {magnitude: 1.12, phase: 120, height: 0.39, width: 0.67, shape: 0.09}
      - {magnitude: 1.08, phase: 229, height: 0.55, width: 0.76, shape: 0.95}
      - {magnitude: 0.79, phase: 324, height: 0.47, width: 0.66, shape: 0.96}
- key: bvkgdpxg
  data:
    noise: 550482659
    study: {bearing: 75, sun: {bearing: 158, elevation: 28}, climate: {warmth: 0.85, moisture: 0.58}}
    test: {bearing: 115, sun: {bearing: 30, elevation: 17}, climate: {warmth: 0.45, moisture: 0.12}}
  options:
  - key: ftfgbvzg
    data:
      mountains:
      - {magnitude: 1.12, phase: 63, height: 0.47, width: 0.62, shape: 0.19}
      - {magnitude: 0.9, phase: 128, height: 0.39, width: 0.64, shape: 0.77}
      - {magnitude: 1.04, phase: 227, height: 0.54, width: 0.65, shape: 0.79}
      - {magnitude: 0.82, phase: 331, height: 0.3, width: 0.85, shape: 0.96}
  - key: bzqgcdtr
    correct: true
    data:
      mountains:
      - {magnitude: 1.14, phase: 63, height: 0.53, width: 0.77, shape: 0.15}
      - {magnitude: 0.94, phase: 122, height: 0.32, width: 0.89, shape: 0.14}
      - {magnitude: 0.79, phase: 216, height: 0.36, width: 0.68, shape: 0.74}
      - {magnitude: 0.91, phase: 337, height: 0.33, width: 0.86, shape: 0.55}
  - key: srbrszxr
    data:
      mountains:
      - {magnitude: 0.95, phase: 59, height: 0.53, width: 0.71, shape: 0.28}
      - {magnitude: 0.67, phase: 143, height: 0.35, width: 0.8, shape: 0.26}
      - {magnitude: 0.85, phase: 235, height: 0.43, width: 0.69, shape: 0.53}
      - {magnitude: 1.09, phase: 334, height: 0.48, width: 0.61, shape: 0.86}
  - key: fbgmnfxm
    data:
      mountains:
      - {magnitude: 1.03, phase: 64, height: 0.54, width: 0.68, shape: 0.76}
      - {magnitude: 1.09, phase: 134, height: 0.42, width: 0.73, shape: 0.01}
      - {magnitude: 1.04, phase: 208, height: 0.51, width: 0.65, shape: 0.22}
      - {magnitude: 0.78, phase: 309, height: 0.41, width: 0.65, shape: 0.86}
- key: pbmdzjvh
  data:
    noise: 664214386
    study: {bearing: 165, sun: {bearing: 105, elevation: 23}, climate: {warmth: 0.77, moisture: 0.28}}
    test: {bearing: 205, sun: {bearing: 258, elevation: 29}, climate: {warmth: 0.31, moisture: 0.85}}
  options:
  - key: wdgmdpfs
    data:
      mountains:
      - {magnitude: 0.74, phase: 68, height: 0.46, width: 0.56, shape: 0.44}
      - {magnitude: 1.03, phase: 149, height: 0.34, width: 0.68, shape: 0.04}
      - {magnitude: 1.07, phase: 208, height: 0.56, width: 0.69, shape: 0.86}
      - {magnitude: 0.81, phase: 319, height: 0.59, width: 0.56, shape: 0.53}
  - key: wfmdqvhd
    data:
      mountains:
      - {magnitude: 0.82, phase: 66, height: 0.49, width: 0.58, shape: 0.49}
      - {magnitude: 1.09, phase: 156, height: 0.62, width: 0.67, shape: 0.43}
      - {magnitude: 1, phase: 203, height: 0.49, width: 0.68, shape: 0.99}
      - {magnitude: 1.14, phase: 325, height: 0.56, width: 0.81, shape: 0.83}
  - key: bsztvvnh
    correct: true
    data:
      mountains:
      - {magnitude: 1.09, phase: 54, height: 0.3, width: 0.81, shape: 0.01}
      - {magnitude: 0.79, phase: 144, height: 0.32, width: 0.85, shape: 0.44}
      - {magnitude: 0.98, phase: 219, height: 0.41, width: 0.8, shape: 0.44}
      - {magnitude: 0.84, phase: 311, height: 0.56, width: 0.82, shape: 0.62}
  - key: tcvtnppk
    data:
      mountains:
      - {magnitude: 1.14, phase: 36, height: 0.57, width: 0.82, shape: 0.61}
      - {magnitude: 1.08, phase: 146, height: 0.44, width: 0.82, shape: 0.33}
      - {magnitude: 1.08, phase: 221, height: 0.49, width: 0.89, shape: 0.2}
      - {magnitude: 1.11, phase: 318, height: 0.39, width: 0.59, shape: 0.39}
- key: wwktqxbq
  data:
    noise: 82748924
    study: {bearing: 277, sun: {bearing: 216, elevation: 29}, climate: {warmth: 0.33, moisture: 0.33}}
    test: {bearing: 317, sun: {bearing: 25, elevation: 40}, climate: {warmth: 0.88, moisture: 0.52}}
  options:
  - key: zpgdcqvz
    correct: true
    data:
      mountains:
      - {magnitude: 0.67, phase: 25, height: 0.39, width: 0.85, shape: 0.68}
      - {magnitude: 0.71, phase: 131, height: 0.58, width: 0.74, shape: 0.11}
      - {magnitude: 1.03, phase: 217, height: 0.58, width: 0.69, shape: 0.91}
      - {magnitude: 0.77, phase: 290, height: 0.49, width: 0.87, shape: 0.52}
  - key: jsmkgkbt
    data:
      mountains:
      - {magnitude: 0.89, phase: 23, height: 0.31, width: 0.73, shape: 0.9}
      - {magnitude: 1.03, phase: 122, height: 0.36, width: 0.71, shape: 0.94}
      - {magnitude: 0.81, phase: 226, height: 0.61, width: 0.76, shape: 0.95}
      - {magnitude: 0.76, phase: 293, height: 0.38, width: 0.56, shape: 0.36}
  - key: xdqqsgvw
    data:
      mountains:
      - {magnitude: 0.88, phase: 37, height: 0.29, width: 0.84, shape: 0.65}
      - {magnitude: 0.84, phase: 110, height: 0.57, width: 0.75, shape: 0.07}
      - {magnitude: 1.08, phase: 221, height: 0.29, width: 0.82, shape: 0.03}
      - {magnitude: 0.85, phase: 293, height: 0.38, width: 0.55, shape: 0.76}
  - key: pwrhkqzk
    data:
      mountains:
      - {magnitude: 0.76, phase: 28, height: 0.41, width: 0.79, shape: 0.87}
      - {magnitude: 0.98, phase: 136, height: 0.42, width: 0.79, shape: 0.67}
      - {magnitude: 1.07, phase: 217, height: 0.29, width: 0.85, shape: 0.49}
      - {magnitude: 0.82, phase: 291, height: 0.4, width: 0.57, shape: 0.08}
- key: xxrcxdqj
  data:
    noise: 776815507
    study: {bearing: 156, sun: {bearing: 105, elevation: 22}, climate: {warmth: 0.12, moisture: 0.17}}
    test: {bearing: 196, sun: {bearing: 281, elevation: 38}, climate: {warmth: 0.07, moisture: 0.8}}
  options:
  - key: hctvbqbx
    correct: true
    data:
      mountains:
      - {magnitude: 0.81, phase: 40, height: 0.55, width: 0.83, shape: 0.55}
      - {magnitude: 0.77, phase: 143, height: 0.44, width: 0.57, shape: 0.58}
      - {magnitude: 0.86, phase: 250, height: 0.41, width: 0.77, shape: 0.22}
      - {magnitude: 0.66, phase: 327, height: 0.52, width: 0.63, shape: 0.88}
  - key: xpvchvhm
    data:
      mountains:
      - {magnitude: 0.98, phase: 27, height: 0.44, width: 0.89, shape: 0.75}
      - {magnitude: 0.84, phase: 139, height: 0.57, width: 0.85, shape: 0.8}
      - {magnitude: 0.9, phase: 232, height: 0.5, width: 0.83, shape: 0.95}
      - {magnitude: 1.13, phase: 304, height: 0.54, width: 0.72, shape: 0.81}
  - key: qwrdzkpj
    data:
      mountains:
      - {magnitude: 1.02, phase: 24, height: 0.61, width: 0.6, shape: 0.64}
      - {magnitude: 0.78, phase: 156, height: 0.36, width: 0.69, shape: 0.06}
      - {magnitude: 0.93, phase: 228, height: 0.59, width: 0.77, shape: 0.52}
      - {magnitude: 1.03, phase: 299, height: 0.55, width: 0.8, shape: 0.54}
  - key: rksrmcwc
    data:
      mountains:
      - {magnitude: 0.97, phase: 60, height: 0.52, width: 0.56, shape: 0.97}
      - {magnitude: 0.9, phase: 121, height: 0.43, width: 0.57, shape: 0.55}
      - {magnitude: 0.85, phase: 241, height: 0.55, width: 0.85, shape: 0.91}
      - {magnitude: 0.68, phase: 335, height: 0.54, width: 0.57, shape: 0.38}
- key: tbrqtctp
  data:
    noise: 161638424
    study: {bearing: 145, sun: {bearing: 230, elevation: 40}, climate: {warmth: 0.88, moisture: 0.73}}
    test: {bearing: 105, sun: {bearing: 31, elevation: 30}, climate: {warmth: 0.06, moisture: 0.34}}
  options:
  - key: zdswvxqv
    data:
      mountains:
      - {magnitude: 0.72, phase: 47, height: 0.44, width: 0.83, shape: 0.03}
      - {magnitude: 0.82, phase: 130, height: 0.3, width: 0.67, shape: 0.09}
      - {magnitude: 0.99, phase: 224, height: 0.54, width: 0.87, shape: 0.38}
      - {magnitude: 0.8, phase: 299, height: 0.33, width: 0.84, shape: 0.43}
  - key: zszkzvjs
    data:
      mountains:
      - {magnitude: 1.03, phase: 43, height: 0.48, width: 0.81, shape: 0.6}
      - {magnitude: 0.79, phase: 115, height: 0.47, width: 0.62, shape: 0.15}
      - {magnitude: 0.87, phase: 228, height: 0.42, width: 0.74, shape: 0.36}
      - {magnitude: 0.68, phase: 300, height: 0.43, width: 0.59, shape: 0.92}
  - key: xgnpthwh
    data:
      mountains:
      - {magnitude: 0.95, phase: 48, height: 0.41, width: 0.66, shape: 0.28}
      - {magnitude: 0.78, phase: 117, height: 0.41, width: 0.86, shape: 0.77}
      - {magnitude: 1.12, phase: 245, height: 0.29, width: 0.61, shape: 0.92}
      - {magnitude: 0.78, phase: 295, height: 0.3, width: 0.76, shape: 0.92}
  - key: tvhvvprs
    correct: true
    data:
      mountains:
      - {magnitude: 0.66, phase: 32, height: 0.58, width: 0.65, shape: 0.99}
      - {magnitude: 0.83, phase: 129, height: 0.32, width: 0.61, shape: 0.5}
      - {magnitude: 0.84, phase: 211, height: 0.28, width: 0.73, shape: 0.72}
      - {magnitude: 0.83, phase: 297, height: 0.43, width: 0.76, shape: 0.94}
- key: rbcjskqw
  data:
    noise: 522450962
    study: {bearing: 177, sun: {bearing: 106, elevation: 17}, climate: {warmth: 0.08, moisture: 0.54}}
    test: {bearing: 137, sun: {bearing: 212, elevation: 39}, climate: {warmth: 0.65, moisture: 0.61}}
  options:
  - key: qmpxzrrr
    data:
      mountains:
      - {magnitude: 1.07, phase: 46, height: 0.41, width: 0.75, shape: 0.22}
      - {magnitude: 1.04, phase: 117, height: 0.46, width: 0.69, shape: 0.67}
      - {magnitude: 0.77, phase: 202, height: 0.56, width: 0.82, shape: 0.53}
      - {magnitude: 1, phase: 305, height: 0.53, width: 0.78, shape: 0.92}
  - key: cjjsgzbx
    data:
      mountains:
      - {magnitude: 0.96, phase: 43, height: 0.5, width: 0.81, shape: 0.11}
      - {magnitude: 0.93, phase: 112, height: 0.57, width: 0.57, shape: 0.99}
      - {magnitude: 0.84, phase: 247, height: 0.61, width: 0.76, shape: 0.63}
      - {magnitude: 0.69, phase: 333, height: 0.58, width: 0.65, shape: 0.34}
  - key: dqjdkqjz
    correct: true
    data:
      mountains:
      - {magnitude: 1.01, phase: 32, height: 0.49, width: 0.59, shape: 0.74}
      - {magnitude: 1.07, phase: 117, height: 0.49, width: 0.88, shape: 0.48}
      - {magnitude: 0.73, phase: 238, height: 0.56, width: 0.89, shape: 0.75}
      - {magnitude: 0.69, phase: 321, height: 0.33, width: 0.62, shape: 0.62}
  - key: vkhppcqd
    data:
      mountains:
      - {magnitude: 1.03, phase: 32, height: 0.51, width: 0.76, shape: 0.16}
      - {magnitude: 0.97, phase: 121, height: 0.34, width: 0.55, shape: 0.8}
      - {magnitude: 1.01, phase: 230, height: 0.43, width: 0.76, shape: 0.25}
      - {magnitude: 0.72, phase: 305, height: 0.3, width: 0.69, shape: 0.94}
- key: nfpfqqbq
  data:
    noise: 454463125
    study: {bearing: 36, sun: {bearing: 312, elevation: 17}, climate: {warmth: 0.64, moisture: 0.64}}
    test: {bearing: 356, sun: {bearing: 85, elevation: 26}, climate: {warmth: 0.26, moisture: 0}}
  options:
  - key: pxvrfvns
    data:
      mountains:
      - {magnitude: 0.97, phase: 43, height: 0.58, width: 0.77, shape: 0.04}
      - {magnitude: 0.81, phase: 151, height: 0.44, width: 0.66, shape: 0.4}
      - {magnitude: 0.99, phase: 247, height: 0.45, width: 0.83, shape: 0.99}
      - {magnitude: 0.79, phase: 330, height: 0.33, width: 0.79, shape: 0.04}
  - key: hgwqjzts
    data:
      mountains:
      - {magnitude: 1.11, phase: 46, height: 0.39, width: 0.75, shape: 0.31}
      - {magnitude: 0.75, phase: 112, height: 0.45, width: 0.59, shape: 0.73}
      - {magnitude: 0.86, phase: 241, height: 0.57, width: 0.81, shape: 0.21}
      - {magnitude: 0.66, phase: 338, height: 0.53, width: 0.77, shape: 0.88}
  - key: zrqspmrb
    data:
      mountains:
      - {magnitude: 1, phase: 57, height: 0.34, width: 0.83, shape: 0.21}
      - {magnitude: 1.08, phase: 159, height: 0.32, width: 0.55, shape: 0.71}
      - {magnitude: 1.08, phase: 237, height: 0.3, width: 0.6, shape: 0.31}
      - {magnitude: 0.86, phase: 338, height: 0.46, width: 0.83, shape: 0.54}
  - key: sghmwjmj
    correct: true
    data:
      mountains:
      - {magnitude: 1.08, phase: 54, height: 0.43, width: 0.88, shape: 0.36}
      - {magnitude: 0.86, phase: 126, height: 0.33, width: 0.77, shape: 0.69}
      - {magnitude: 1.09, phase: 228, height: 0.44, width: 0.58, shape: 0.97}
      - {magnitude: 0.86, phase: 333, height: 0.42, width: 0.78, shape: 0.06}
- key: kjjwtwnx
  data:
    noise: 547544529
    study: {bearing: 28, sun: {bearing: 332, elevation: 33}, climate: {warmth: 0.55, moisture: 0.9}}
    test: {bearing: 68, sun: {bearing: 148, elevation: 19}, climate: {warmth: 0.82, moisture: 0.23}}
  options:
  - key: vgrgxmjz
    correct: true
    data:
      mountains:
      - {magnitude: 0.75, phase: 42, height: 0.4, width: 0.76, shape: 0.02}
      - {magnitude: 0.96, phase: 140, height: 0.32, width: 0.81, shape: 0.1}
      - {magnitude: 0.91, phase: 224, height: 0.55, width: 0.86, shape: 0.11}
      - {magnitude: 0.99, phase: 312, height: 0.41, width: 0.67, shape: 0.14}
  - key: rmbhkdhh
    data:
      mountains:
      - {magnitude: 1.13, phase: 47, height: 0.4, width: 0.71, shape: 0.41}
      - {magnitude: 1, phase: 119, height: 0.3, width: 0.62, shape: 0.84}
      - {magnitude: 1.12, phase: 248, height: 0.62, width: 0.89, shape: 0.48}
      - {magnitude: 1.03, phase: 314, height: 0.39, width: 0.73, shape: 0.45}
  - key: cnpxrmkg
    data:
      mountains:
      - {magnitude: 0.87, phase: 52, height: 0.4, width: 0.88, shape: 0.05}
      - {magnitude: 0.99, phase: 138, height: 0.37, width: 0.66, shape: 0.84}
      - {magnitude: 1.02, phase: 236, height: 0.5, width: 0.7, shape: 0.86}
      - {magnitude: 0.9, phase: 340, height: 0.32, width: 0.83, shape: 0.94}
  - key: jwpjjktz
    data:
      mountains:
      - {magnitude: 0.74, phase: 51, height: 0.37, width: 0.72, shape: 0.22}
      - {magnitude: 1.04, phase: 119, height: 0.6, width: 0.68, shape: 0.86}
      - {magnitude: 1.05, phase: 232, height: 0.36, width: 0.9, shape: 0.61}
      - {magnitude: 0.73, phase: 306, height: 0.43, width: 0.72, shape: 0.64}
- key: cxqzjsrs
  data:
    noise: 204785123
    study: {bearing: 52, sun: {bearing: 106, elevation: 38}, climate: {warmth: 0.31, moisture: 0.68}}
    test: {bearing: 12, sun: {bearing: 287, elevation: 25}, climate: {warmth: 0.83, moisture: 0.99}}
  options:
  - key: mxrmfzps
    data:
      mountains:
      - {magnitude: 0.99, phase: 33, height: 0.4, width: 0.87, shape: 0.99}
      - {magnitude: 1.03, phase: 130, height: 0.4, width: 0.87, shape: 0.49}
      - {magnitude: 1.14, phase: 218, height: 0.53, width: 0.69, shape: 0.22}
      - {magnitude: 0.85, phase: 323, height: 0.32, width: 0.77, shape: 0.21}
  - key: xvzsqgbk
    correct: true
    data:
      mountains:
      - {magnitude: 1.07, phase: 24, height: 0.4, width: 0.72, shape: 0.97}
      - {magnitude: 0.67, phase: 121, height: 0.34, width: 0.81, shape: 0.86}
      - {magnitude: 1.14, phase: 211, height: 0.56, width: 0.62, shape: 0.58}
      - {magnitude: 0.99, phase: 328, height: 0.6, width: 0.83, shape: 0.72}
  - key: vnstwgtg
    data:
      mountains:
      - {magnitude: 0.7, phase: 26, height: 0.61, width: 0.57, shape: 0.67}
      - {magnitude: 0.74, phase: 120, height: 0.37, width: 0.73, shape: 0.12}
      - {magnitude: 0.93, phase: 236, height: 0.46, width: 0.58, shape: 0.21}
      - {magnitude: 0.91, phase: 307, height: 0.37, width: 0.76, shape: 0.54}
  - key: ckhngddb
    data:
      mountains:
      - {magnitude: 0.67, phase: 36, height: 0.5, width: 0.75, shape: 0.81}
      - {magnitude: 0.83, phase: 121, height: 0.58, width: 0.87, shape: 0.76}
      - {magnitude: 1.1, phase: 205, height: 0.42, width: 0.65, shape: 0.21}
      - {magnitude: 0.96, phase: 310, height: 0.54, width: 0.77, shape: 0.46}
- key: qkjwsxss
  data:
    noise: 278978618
    study: {bearing: 105, sun: {bearing: 176, elevation: 39}, climate: {warmth: 0.08, moisture: 0.38}}
    test: {bearing: 65, sun: {bearing: 342, elevation: 21}, climate: {warmth: 0.62, moisture: 0.97}}
  options:
  - key: dtvsfjdz
    data:
      mountains:
      - {magnitude: 1.07, phase: 50, height: 0.61, width: 0.56, shape: 0.03}
      - {magnitude: 0.79, phase: 117, height: 0.33, width: 0.84, shape: 0.67}
      - {magnitude: 0.85, phase: 239, height: 0.32, width: 0.77, shape: 0.25}
      - {magnitude: 0.73, phase: 331, height: 0.3, width: 0.81, shape: 0.56}
  - key: tvfmrxkx
    data:
      mountains:
      - {magnitude: 1.12, phase: 53, height: 0.61, width: 0.68, shape: 0.11}
      - {magnitude: 0.74, phase: 143, height: 0.42, width: 0.73, shape: 0.19}
      - {magnitude: 1.06, phase: 217, height: 0.33, width: 0.81, shape: 0.78}
      - {magnitude: 0.85, phase: 308, height: 0.53, width: 0.84, shape: 0.1}
  - key: rxqpdbft
    data:
      mountains:
      - {magnitude: 0.87, phase: 52, height: 0.57, width: 0.61, shape: 0.48}
      - {magnitude: 1.09, phase: 114, height: 0.36, width: 0.75, shape: 0.16}
      - {magnitude: 1.08, phase: 209, height: 0.47, width: 0.83, shape: 0.96}
      - {magnitude: 0.71, phase: 331, height: 0.39, width: 0.64, shape: 0.18}
  - key: tphzthsk
    correct: true
    data:
      mountains:
      - {magnitude: 1.06, phase: 60, height: 0.39, width: 0.76, shape: 0.12}
      - {magnitude: 0.94, phase: 119, height: 0.45, width: 0.8, shape: 0.12}
      - {magnitude: 1.05, phase: 218, height: 0.28, width: 0.8, shape: 0.13}
      - {magnitude: 0.66, phase: 323, height: 0.34, width: 0.57, shape: 0.2}
- key: hxdwbzsj
  data:
    noise: 248623187
    study: {bearing: 273, sun: {bearing: 202, elevation: 34}, climate: {warmth: 0.91, moisture: 0.75}}
    test: {bearing: 233, sun: {bearing: 315, elevation: 19}, climate: {warmth: 0.13, moisture: 0.93}}
  options:
  - key: szmnnpzb
    data:
      mountains:
      - {magnitude: 1.05, phase: 36, height: 0.41, width: 0.86, shape: 0.42}
      - {magnitude: 0.86, phase: 130, height: 0.55, width: 0.61, shape: 0.93}
      - {magnitude: 0.83, phase: 207, height: 0.53, width: 0.89, shape: 0.78}
      - {magnitude: 0.99, phase: 290, height: 0.48, width: 0.64, shape: 0.61}
  - key: dhvwkcpp
    data:
      mountains:
      - {magnitude: 1.13, phase: 26, height: 0.43, width: 0.56, shape: 0.68}
      - {magnitude: 0.66, phase: 127, height: 0.48, width: 0.57, shape: 0.32}
      - {magnitude: 1.14, phase: 237, height: 0.58, width: 0.66, shape: 0.44}
      - {magnitude: 0.9, phase: 293, height: 0.48, width: 0.56, shape: 0.68}
  - key: knfvpfgr
    correct: true
    data:
      mountains:
      - {magnitude: 0.89, phase: 20, height: 0.36, width: 0.61, shape: 0.42}
      - {magnitude: 0.66, phase: 111, height: 0.33, width: 0.6, shape: 0.91}
      - {magnitude: 1.11, phase: 237, height: 0.49, width: 0.84, shape: 0.24}
      - {magnitude: 1.03, phase: 292, height: 0.44, width: 0.77, shape: 0.91}
  - key: czfzbtxc
    data:
      mountains:
      - {magnitude: 1.06, phase: 35, height: 0.44, width: 0.61, shape: 0.14}
      - {magnitude: 0.8, phase: 137, height: 0.61, width: 0.82, shape: 0.51}
      - {magnitude: 0.84, phase: 215, height: 0.58, width: 0.75, shape: 0.07}
      - {magnitude: 0.92, phase: 297, height: 0.44, width: 0.6, shape: 0.6}
- key: xxnscpnc
  data:
    noise: 660688281
    study: {bearing: 259, sun: {bearing: 331, elevation: 21}, climate: {warmth: 0.24, moisture: 0.28}}
    test: {bearing: 219, sun: {bearing: 163, elevation: 30}, climate: {warmth: 0.89, moisture: 0.36}}
  options:
  - key: xjbkxmbq
    data:
      mountains:
      - {magnitude: 1.07, phase: 69, height: 0.6, width: 0.86, shape: 0.02}
      - {magnitude: 0.98, phase: 150, height: 0.54, width: 0.63, shape: 0.41}
      - {magnitude: 0.95, phase: 234, height: 0.43, width: 0.8, shape: 0.04}
      - {magnitude: 0.76, phase: 339, height: 0.53, width: 0.76, shape: 0.72}
  - key: prswjzvc
    data:
      mountains:
      - {magnitude: 0.81, phase: 64, height: 0.39, width: 0.8, shape: 0.46}
      - {magnitude: 0.75, phase: 154, height: 0.41, width: 0.6, shape: 0.45}
      - {magnitude: 0.68, phase: 243, height: 0.31, width: 0.57, shape: 0.75}
      - {magnitude: 0.99, phase: 321, height: 0.57, width: 0.6, shape: 0.35}
  - key: bfvsmxwq
    data:
      mountains:
      - {magnitude: 1, phase: 50, height: 0.44, width: 0.74, shape: 0.73}
      - {magnitude: 1.04, phase: 136, height: 0.59, width: 0.61, shape: 0.89}
      - {magnitude: 0.73, phase: 247, height: 0.53, width: 0.64, shape: 0.12}
      - {magnitude: 0.89, phase: 311, height: 0.57, width: 0.62, shape: 0.58}
  - key: kjczjzhj
    correct: true
    data:
      mountains:
      - {magnitude: 0.91, phase: 50, height: 0.52, width: 0.89, shape: 0.27}
      - {magnitude: 1.05, phase: 111, height: 0.45, width: 0.69, shape: 0.71}
      - {magnitude: 0.7, phase: 247, height: 0.4, width: 0.7, shape: 0.11}
      - {magnitude: 0.91, phase: 334, height: 0.49, width: 0.82, shape: 0.33}
- key: vqtptzsh
  data:
    noise: 568845131
    study: {bearing: 122, sun: {bearing: 61, elevation: 17}, climate: {warmth: 0.61, moisture: 0.34}}
    test: {bearing: 162, sun: {bearing: 220, elevation: 35}, climate: {warmth: 0.38, moisture: 0.98}}
  options:
  - key: szqtzqmg
    data:
      mountains:
      - {magnitude: 1, phase: 54, height: 0.41, width: 0.56, shape: 0.39}
      - {magnitude: 0.66, phase: 122, height: 0.58, width: 0.72, shape: 0.48}
      - {magnitude: 1.02, phase: 200, height: 0.51, width: 0.56, shape: 0.19}
      - {magnitude: 0.74, phase: 334, height: 0.59, width: 0.81, shape: 0.14}
  - key: spzfzjsh
    correct: true
    data:
      mountains:
      - {magnitude: 0.95, phase: 70, height: 0.33, width: 0.69, shape: 0.09}
      - {magnitude: 0.82, phase: 138, height: 0.48, width: 0.59, shape: 0.65}
      - {magnitude: 0.73, phase: 233, height: 0.36, width: 0.88, shape: 0.31}
      - {magnitude: 1.1, phase: 328, height: 0.55, width: 0.79, shape: 0.45}
  - key: swpkqtfc
    data:
      mountains:
      - {magnitude: 0.86, phase: 42, height: 0.31, width: 0.77, shape: 0.34}
      - {magnitude: 0.88, phase: 151, height: 0.4, width: 0.56, shape: 0.87}
      - {magnitude: 0.98, phase: 217, height: 0.34, width: 0.69, shape: 0.63}
      - {magnitude: 0.8, phase: 328, height: 0.43, width: 0.88, shape: 0.28}
  - key: dpkskgkh
    data:
      mountains:
      - {magnitude: 1, phase: 61, height: 0.35, width: 0.84, shape: 0.34}
      - {magnitude: 0.95, phase: 141, height: 0.32, width: 0.62, shape: 0.63}
      - {magnitude: 0.92, phase: 208, height: 0.49, width: 0.8, shape: 0.39}
      - {magnitude: 0.76, phase: 305, height: 0.48, width: 0.58, shape: 0.39}
- key: twrtmjxn
  data:
    noise: 617910896
    study: {bearing: 75, sun: {bearing: 4, elevation: 38}, climate: {warmth: 0.13, moisture: 0.67}}
    test: {bearing: 35, sun: {bearing: 116, elevation: 24}, climate: {warmth: 0.84, moisture: 0.51}}
  options:
  - key: mjqrmjkf
    data:
      mountains:
      - {magnitude: 1.02, phase: 58, height: 0.41, width: 0.69, shape: 0.78}
      - {magnitude: 1.07, phase: 134, height: 0.51, width: 0.68, shape: 0.31}
      - {magnitude: 1.02, phase: 212, height: 0.32, width: 0.76, shape: 0.31}
      - {magnitude: 1.04, phase: 338, height: 0.36, width: 0.56, shape: 0.95}
  - key: zrqhjvht
    correct: true
    data:
      mountains:
      - {magnitude: 0.92, phase: 63, height: 0.5, width: 0.65, shape: 0.29}
      - {magnitude: 1.05, phase: 122, height: 0.36, width: 0.65, shape: 0.09}
      - {magnitude: 0.73, phase: 221, height: 0.44, width: 0.66, shape: 0.88}
      - {magnitude: 1.08, phase: 339, height: 0.32, width: 0.59, shape: 0.16}
  - key: zdstcczk
    data:
      mountains:
      - {magnitude: 1.14, phase: 57, height: 0.36, width: 0.88, shape: 0.78}
      - {magnitude: 0.97, phase: 127, height: 0.37, width: 0.66, shape: 0.22}
      - {magnitude: 0.7, phase: 208, height: 0.53, width: 0.56, shape: 0.92}
      - {magnitude: 0.89, phase: 323, height: 0.39, width: 0.72, shape: 0.71}
  - key: nfrzgnwp
    data:
      mountains:
      - {magnitude: 1.01, phase: 66, height: 0.44, width: 0.89, shape: 0.43}
      - {magnitude: 1.09, phase: 134, height: 0.42, width: 0.85, shape: 0.36}
      - {magnitude: 0.71, phase: 223, height: 0.41, width: 0.9, shape: 0.59}
      - {magnitude: 0.88, phase: 301, height: 0.35, width: 0.64, shape: 0.42}
- key: zdpbrmht
  data:
    noise: 634651005
    study: {bearing: 125, sun: {bearing: 197, elevation: 37}, climate: {warmth: 0, moisture: 0.44}}
    test: {bearing: 85, sun: {bearing: 25, elevation: 23}, climate: {warmth: 0.88, moisture: 0.92}}
  options:
  - key: djnrkbmk
    data:
      mountains:
      - {magnitude: 0.82, phase: 47, height: 0.51, width: 0.71, shape: 0.8}
      - {magnitude: 0.91, phase: 149, height: 0.4, width: 0.77, shape: 0.09}
      - {magnitude: 0.95, phase: 218, height: 0.39, width: 0.82, shape: 0.07}
      - {magnitude: 1.14, phase: 336, height: 0.53, width: 0.76, shape: 0.38}
  - key: hsvknfkg
    data:
      mountains:
      - {magnitude: 0.9, phase: 25, height: 0.44, width: 0.71, shape: 0.67}
      - {magnitude: 0.95, phase: 151, height: 0.5, width: 0.77, shape: 0.8}
      - {magnitude: 1.09, phase: 241, height: 0.53, width: 0.56, shape: 0.16}
      - {magnitude: 0.66, phase: 294, height: 0.6, width: 0.89, shape: 0.57}
  - key: gncmhhkf
    correct: true
    data:
      mountains:
      - {magnitude: 0.93, phase: 38, height: 0.49, width: 0.56, shape: 0.87}
      - {magnitude: 0.99, phase: 152, height: 0.28, width: 0.73, shape: 0.07}
      - {magnitude: 0.9, phase: 212, height: 0.56, width: 0.81, shape: 0.53}
      - {magnitude: 0.67, phase: 308, height: 0.53, width: 0.79, shape: 0}
  - key: xxvvfqzm
    data:
      mountains:
      - {magnitude: 1.03, phase: 27, height: 0.46, width: 0.67, shape: 0.22}
      - {magnitude: 0.84, phase: 145, height: 0.3, width: 0.84, shape: 0.34}
      - {magnitude: 0.93, phase: 231, height: 0.61, width: 0.58, shape: 0.75}
      - {magnitude: 0.75, phase: 324, height: 0.55, width: 0.88, shape: 0.37}
- key: cfpmmpfk
  data:
    noise: 120514556
    study: {bearing: 185, sun: {bearing: 261, elevation: 31}, climate: {warmth: 0.47, moisture: 0.67}}
    test: {bearing: 225, sun: {bearing: 155, elevation: 39}, climate: {warmth: 0.1, moisture: 0.14}}
  options:
  - key: fwmhmkbp
    data:
      mountains:
      - {magnitude: 0.84, phase: 45, height: 0.39, width: 0.61, shape: 0.89}
      - {magnitude: 1.02, phase: 145, height: 0.55, width: 0.74, shape: 0.1}
      - {magnitude: 0.96, phase: 204, height: 0.35, width: 0.65, shape: 0.93}
      - {magnitude: 1, phase: 301, height: 0.33, width: 0.83, shape: 0.63}
  - key: xqpcnpch
    data:
      mountains:
      - {magnitude: 1.08, phase: 24, height: 0.3, width: 0.6, shape: 0.52}
      - {magnitude: 1.04, phase: 120, height: 0.56, width: 0.74, shape: 0.03}
      - {magnitude: 0.93, phase: 205, height: 0.51, width: 0.68, shape: 0.21}
      - {magnitude: 0.97, phase: 306, height: 0.39, width: 0.62, shape: 0.94}
  - key: ncsgskpx
    correct: true
    data:
      mountains:
      - {magnitude: 0.7, phase: 60, height: 0.4, width: 0.64, shape: 0.99}
      - {magnitude: 0.86, phase: 127, height: 0.54, width: 0.61, shape: 0.57}
      - {magnitude: 0.87, phase: 200, height: 0.35, width: 0.77, shape: 0.23}
      - {magnitude: 0.89, phase: 293, height: 0.42, width: 0.6, shape: 0.88}
  - key: bvpddjpn
    data:
      mountains:
      - {magnitude: 0.87, phase: 25, height: 0.3, width: 0.79, shape: 0.88}
      - {magnitude: 0.85, phase: 135, height: 0.41, width: 0.73, shape: 0.49}
      - {magnitude: 0.88, phase: 205, height: 0.56, width: 0.57, shape: 0.24}
      - {magnitude: 1.02, phase: 311, height: 0.57, width: 0.89, shape: 0.89}
- key: znhxdcsv
  data:
    noise: 233798495
    study: {bearing: 83, sun: {bearing: 166, elevation: 25}, climate: {warmth: 0.96, moisture: 0.68}}
    test: {bearing: 123, sun: {bearing: 46, elevation: 35}, climate: {warmth: 0.28, moisture: 0.22}}
  options:
  - key: gjdhbfhc
    data:
      mountains:
      - {magnitude: 0.85, phase: 60, height: 0.37, width: 0.77, shape: 0.65}
      - {magnitude: 0.91, phase: 127, height: 0.28, width: 0.71, shape: 0.95}
      - {magnitude: 0.91, phase: 235, height: 0.38, width: 0.61, shape: 0.43}
      - {magnitude: 1.03, phase: 330, height: 0.61, width: 0.56, shape: 0.88}
  - key: zbvpgzcw
    correct: true
    data:
      mountains:
      - {magnitude: 0.92, phase: 21, height: 0.4, width: 0.84, shape: 0.77}
      - {magnitude: 0.89, phase: 153, height: 0.49, width: 0.68, shape: 0.56}
      - {magnitude: 1.13, phase: 226, height: 0.49, width: 0.57, shape: 0.13}
      - {magnitude: 0.82, phase: 310, height: 0.47, width: 0.64, shape: 0.82}
  - key: tsdpnjzp
    data:
      mountains:
      - {magnitude: 0.87, phase: 66, height: 0.6, width: 0.79, shape: 0.47}
      - {magnitude: 1.14, phase: 118, height: 0.57, width: 0.68, shape: 0.76}
      - {magnitude: 0.74, phase: 228, height: 0.47, width: 0.72, shape: 0.19}
      - {magnitude: 1.01, phase: 334, height: 0.6, width: 0.78, shape: 0.91}
  - key: ncvzgmbs
    data:
      mountains:
      - {magnitude: 0.86, phase: 67, height: 0.55, width: 0.66, shape: 0.7}
      - {magnitude: 0.74, phase: 137, height: 0.56, width: 0.56, shape: 0.6}
      - {magnitude: 1.1, phase: 250, height: 0.41, width: 0.58, shape: 0.25}
      - {magnitude: 1.03, phase: 335, height: 0.53, width: 0.67, shape: 0.97}
- key: rmmpzzwc
  data:
    noise: 893714135
    study: {bearing: 290, sun: {bearing: 17, elevation: 25}, climate: {warmth: 0.77, moisture: 0.06}}
    test: {bearing: 250, sun: {bearing: 167, elevation: 38}, climate: {warmth: 0.31, moisture: 0.91}}
  options:
  - key: kkngrrzd
    data:
      mountains:
      - {magnitude: 0.89, phase: 59, height: 0.55, width: 0.57, shape: 0.3}
      - {magnitude: 0.9, phase: 141, height: 0.35, width: 0.74, shape: 0.58}
      - {magnitude: 0.99, phase: 228, height: 0.45, width: 0.85, shape: 1}
      - {magnitude: 1.05, phase: 338, height: 0.61, width: 0.72, shape: 0.25}
  - key: pfbkzdwr
    data:
      mountains:
      - {magnitude: 1.1, phase: 35, height: 0.32, width: 0.64, shape: 0.07}
      - {magnitude: 0.8, phase: 153, height: 0.46, width: 0.74, shape: 0.15}
      - {magnitude: 0.99, phase: 245, height: 0.46, width: 0.83, shape: 0.37}
      - {magnitude: 0.93, phase: 324, height: 0.6, width: 0.85, shape: 0.69}
  - key: vgfgcqrj
    data:
      mountains:
      - {magnitude: 1.12, phase: 69, height: 0.35, width: 0.67, shape: 0.07}
      - {magnitude: 1.14, phase: 137, height: 0.54, width: 0.63, shape: 0.88}
      - {magnitude: 0.96, phase: 221, height: 0.3, width: 0.71, shape: 0.85}
      - {magnitude: 1.03, phase: 339, height: 0.57, width: 0.71, shape: 0.66}
  - key: mwjzhhnn
    correct: true
    data:
      mountains:
      - {magnitude: 0.97, phase: 41, height: 0.37, width: 0.77, shape: 0.71}
      - {magnitude: 0.98, phase: 155, height: 0.36, width: 0.64, shape: 0.94}
      - {magnitude: 1.14, phase: 249, height: 0.55, width: 0.79, shape: 0.86}
      - {magnitude: 0.94, phase: 312, height: 0.51, width: 0.87, shape: 0.45}
- key: dprsmfbx
  data:
    noise: 356105129
    study: {bearing: 122, sun: {bearing: 41, elevation: 17}, climate: {warmth: 0.9, moisture: 0.36}}
    test: {bearing: 162, sun: {bearing: 222, elevation: 29}, climate: {warmth: 0.01, moisture: 0.61}}
  options:
  - key: kccfvzbx
    correct: true
    data:
      mountains:
      - {magnitude: 0.98, phase: 42, height: 0.36, width: 0.61, shape: 0.93}
      - {magnitude: 0.76, phase: 136, height: 0.52, width: 0.61, shape: 0.59}
      - {magnitude: 0.79, phase: 205, height: 0.53, width: 0.77, shape: 0.83}
      - {magnitude: 0.98, phase: 340, height: 0.55, width: 0.56, shape: 0.73}
  - key: wvcbbntm
    data:
      mountains:
      - {magnitude: 0.94, phase: 63, height: 0.36, width: 0.79, shape: 0.51}
      - {magnitude: 1.03, phase: 148, height: 0.61, width: 0.65, shape: 0.89}
      - {magnitude: 1.09, phase: 216, height: 0.48, width: 0.8, shape: 0.54}
      - {magnitude: 1.01, phase: 331, height: 0.56, width: 0.72, shape: 0.79}
  - key: vdjmdpvp
    data:
      mountains:
      - {magnitude: 0.84, phase: 62, height: 0.3, width: 0.56, shape: 0.38}
      - {magnitude: 0.9, phase: 143, height: 0.62, width: 0.61, shape: 0.55}
      - {magnitude: 1.05, phase: 250, height: 0.56, width: 0.73, shape: 0.78}
      - {magnitude: 0.93, phase: 303, height: 0.55, width: 0.68, shape: 0.37}
  - key: szgrrvkx
    data:
      mountains:
      - {magnitude: 1.13, phase: 23, height: 0.37, width: 0.64, shape: 0.82}
      - {magnitude: 0.7, phase: 156, height: 0.42, width: 0.77, shape: 0.88}
      - {magnitude: 1.03, phase: 227, height: 0.59, width: 0.87, shape: 0.97}
      - {magnitude: 1, phase: 307, height: 0.58, width: 0.65, shape: 0.5}
- key: prrrfvhh
  data:
    noise: 269591221
    study: {bearing: 29, sun: {bearing: 324, elevation: 38}, climate: {warmth: 0.66, moisture: 0.23}}
    test: {bearing: 69, sun: {bearing: 123, elevation: 22}, climate: {warmth: 0.28, moisture: 0.83}}
  options:
  - key: zktgbzhk
    correct: true
    data:
      mountains:
      - {magnitude: 0.84, phase: 40, height: 0.58, width: 0.64, shape: 0.42}
      - {magnitude: 0.96, phase: 137, height: 0.4, width: 0.85, shape: 0.94}
      - {magnitude: 0.93, phase: 235, height: 0.32, width: 0.84, shape: 0.89}
      - {magnitude: 0.93, phase: 317, height: 0.37, width: 0.69, shape: 0.68}
  - key: ndzphqmt
    data:
      mountains:
      - {magnitude: 0.83, phase: 36, height: 0.38, width: 0.85, shape: 0.21}
      - {magnitude: 0.83, phase: 146, height: 0.28, width: 0.74, shape: 0.7}
      - {magnitude: 0.75, phase: 227, height: 0.48, width: 0.81, shape: 0.72}
      - {magnitude: 0.93, phase: 336, height: 0.48, width: 0.57, shape: 0.87}
  - key: szgrxrwt
    data:
      mountains:
      - {magnitude: 0.79, phase: 49, height: 0.4, width: 0.63, shape: 0.81}
      - {magnitude: 0.69, phase: 137, height: 0.36, width: 0.85, shape: 0.69}
      - {magnitude: 0.71, phase: 245, height: 0.53, width: 0.81, shape: 0.62}
      - {magnitude: 0.9, phase: 340, height: 0.29, width: 0.72, shape: 0.55}
  - key: vmwzkrjt
    data:
      mountains:
      - {magnitude: 0.86, phase: 40, height: 0.58, width: 0.89, shape: 0.08}
      - {magnitude: 1.02, phase: 142, height: 0.43, width: 0.74, shape: 0.22}
      - {magnitude: 0.72, phase: 241, height: 0.51, width: 0.63, shape: 0.91}
      - {magnitude: 1.08, phase: 329, height: 0.48, width: 0.83, shape: 0.55}
- key: gxwxrfgx
  data:
    noise: 523607159
    study: {bearing: 304, sun: {bearing: 240, elevation: 39}, climate: {warmth: 0.38, moisture: 0.44}}
    test: {bearing: 344, sun: {bearing: 65, elevation: 32}, climate: {warmth: 0.98, moisture: 0.37}}
  options:
  - key: pgpfvjkh
    data:
      mountains:
      - {magnitude: 0.9, phase: 66, height: 0.42, width: 0.9, shape: 0.25}
      - {magnitude: 0.83, phase: 146, height: 0.33, width: 0.63, shape: 0.53}
      - {magnitude: 0.77, phase: 241, height: 0.32, width: 0.67, shape: 0.43}
      - {magnitude: 0.68, phase: 320, height: 0.35, width: 0.65, shape: 0.48}
  - key: ssrxzvkq
    correct: true
    data:
      mountains:
      - {magnitude: 0.87, phase: 43, height: 0.58, width: 0.9, shape: 0.36}
      - {magnitude: 1, phase: 153, height: 0.35, width: 0.86, shape: 0.42}
      - {magnitude: 1.03, phase: 230, height: 0.43, width: 0.89, shape: 0.34}
      - {magnitude: 0.82, phase: 322, height: 0.4, width: 0.55, shape: 0.51}
  - key: kjzvppqj
    data:
      mountains:
      - {magnitude: 1.02, phase: 37, height: 0.32, width: 0.6, shape: 0.43}
      - {magnitude: 1.07, phase: 120, height: 0.41, width: 0.73, shape: 0.88}
      - {magnitude: 0.85, phase: 236, height: 0.44, width: 0.77, shape: 0.25}
      - {magnitude: 0.79, phase: 336, height: 0.38, width: 0.66, shape: 0.48}
  - key: snhjtgbp
    data:
      mountains:
      - {magnitude: 1, phase: 46, height: 0.56, width: 0.72, shape: 0.5}
      - {magnitude: 0.99, phase: 150, height: 0.34, width: 0.66, shape: 0.89}
      - {magnitude: 1.06, phase: 248, height: 0.42, width: 0.81, shape: 0.13}
      - {magnitude: 0.66, phase: 311, height: 0.48, width: 0.79, shape: 0.73}
- key: mdtbvgfq
  data:
    noise: 173044849
    study: {bearing: 32, sun: {bearing: 340, elevation: 29}, climate: {warmth: 0.77, moisture: 0.27}}
    test: {bearing: 352, sun: {bearing: 51, elevation: 21}, climate: {warmth: 0.05, moisture: 0.05}}
  options:
  - key: zsrkdsgp
    correct: true
    data:
      mountains:
      - {magnitude: 0.94, phase: 36, height: 0.48, width: 0.64, shape: 0.35}
      - {magnitude: 1.02, phase: 142, height: 0.29, width: 0.67, shape: 0.73}
      - {magnitude: 0.67, phase: 247, height: 0.41, width: 0.75, shape: 0.35}
      - {magnitude: 0.81, phase: 333, height: 0.5, width: 0.78, shape: 0.73}
  - key: fmvnnrxh
    data:
      mountains:
      - {magnitude: 1.04, phase: 56, height: 0.42, width: 0.55, shape: 0.63}
      - {magnitude: 0.82, phase: 112, height: 0.55, width: 0.59, shape: 0.03}
      - {magnitude: 0.71, phase: 201, height: 0.29, width: 0.71, shape: 0.11}
      - {magnitude: 1, phase: 322, height: 0.32, width: 0.88, shape: 0.85}
  - key: hqhkpnjc
    data:
      mountains:
      - {magnitude: 0.86, phase: 51, height: 0.29, width: 0.75, shape: 0.7}
      - {magnitude: 0.73, phase: 121, height: 0.32, width: 0.6, shape: 0.24}
      - {magnitude: 1.12, phase: 237, height: 0.3, width: 0.62, shape: 0.87}
      - {magnitude: 0.86, phase: 317, height: 0.33, width: 0.87, shape: 0.95}
  - key: bhqwpkzw
    data:
      mountains:
      - {magnitude: 1.11, phase: 40, height: 0.43, width: 0.56, shape: 0.11}
      - {magnitude: 0.78, phase: 155, height: 0.48, width: 0.83, shape: 0.04}
      - {magnitude: 0.95, phase: 249, height: 0.34, width: 0.73, shape: 0.13}
      - {magnitude: 0.92, phase: 340, height: 0.44, width: 0.58, shape: 0.79}
- key: qzwdtfmb
  data:
    noise: 900524778
    study: {bearing: 157, sun: {bearing: 210, elevation: 37}, climate: {warmth: 0.88, moisture: 0.46}}
    test: {bearing: 117, sun: {bearing: 49, elevation: 21}, climate: {warmth: 0.1, moisture: 0.89}}
  options:
  - key: dvwjhxnb
    data:
      mountains:
      - {magnitude: 1.01, phase: 23, height: 0.59, width: 0.59, shape: 0.11}
      - {magnitude: 0.74, phase: 135, height: 0.39, width: 0.76, shape: 0.19}
      - {magnitude: 0.84, phase: 205, height: 0.47, width: 0.63, shape: 0.66}
      - {magnitude: 0.86, phase: 326, height: 0.39, width: 0.88, shape: 0.89}
  - key: hzvzbthg
    correct: true
    data:
      mountains:
      - {magnitude: 1.02, phase: 69, height: 0.62, width: 0.58, shape: 1}
      - {magnitude: 0.83, phase: 135, height: 0.36, width: 0.82, shape: 0.15}
      - {magnitude: 0.9, phase: 222, height: 0.42, width: 0.86, shape: 0.62}
      - {magnitude: 1.05, phase: 331, height: 0.61, width: 0.78, shape: 0.81}
  - key: kgqjjjnz
    data:
      mountains:
      - {magnitude: 0.96, phase: 56, height: 0.33, width: 0.61, shape: 0.16}
      - {magnitude: 0.96, phase: 137, height: 0.29, width: 0.9, shape: 0.79}
      - {magnitude: 0.81, phase: 218, height: 0.3, width: 0.62, shape: 0.59}
      - {magnitude: 0.72, phase: 325, height: 0.49, width: 0.71, shape: 0.21}
  - key: zksmcwph
    data:
      mountains:
      - {magnitude: 1.02, phase: 62, height: 0.28, width: 0.82, shape: 0.47}
      - {magnitude: 0.82, phase: 128, height: 0.45, width: 0.72, shape: 0.37}
      - {magnitude: 0.96, phase: 214, height: 0.34, width: 0.87, shape: 0.83}
      - {magnitude: 0.8, phase: 307, height: 0.39, width: 0.8, shape: 0.96}
- key: ghpscvhc
  data:
    noise: 329838697
    study: {bearing: 88, sun: {bearing: 8, elevation: 16}, climate: {warmth: 0.97, moisture: 0.12}}
    test: {bearing: 48, sun: {bearing: 137, elevation: 31}, climate: {warmth: 0.33, moisture: 0.12}}
  options:
  - key: ttqghfnd
    data:
      mountains:
      - {magnitude: 1.14, phase: 40, height: 0.29, width: 0.65, shape: 0.08}
      - {magnitude: 1.04, phase: 159, height: 0.42, width: 0.69, shape: 0.55}
      - {magnitude: 0.82, phase: 219, height: 0.37, width: 0.8, shape: 0.91}
      - {magnitude: 0.79, phase: 312, height: 0.3, width: 0.57, shape: 0.87}
  - key: jwxfbzqw
    data:
      mountains:
      - {magnitude: 0.94, phase: 38, height: 0.36, width: 0.83, shape: 0.1}
      - {magnitude: 0.81, phase: 121, height: 0.46, width: 0.58, shape: 0.94}
      - {magnitude: 0.98, phase: 202, height: 0.59, width: 0.8, shape: 0.68}
      - {magnitude: 0.72, phase: 306, height: 0.31, width: 0.76, shape: 0.09}
  - key: szcgwqrf
    data:
      mountains:
      - {magnitude: 0.91, phase: 30, height: 0.47, width: 0.79, shape: 0.8}
      - {magnitude: 1.02, phase: 151, height: 0.45, width: 0.69, shape: 0.41}
      - {magnitude: 0.67, phase: 211, height: 0.37, width: 0.55, shape: 0.82}
      - {magnitude: 0.75, phase: 303, height: 0.29, width: 0.62, shape: 0.71}
  - key: sdvdfhpp
    correct: true
    data:
      mountains:
      - {magnitude: 1.05, phase: 29, height: 0.39, width: 0.63, shape: 0.97}
      - {magnitude: 1.01, phase: 158, height: 0.4, width: 0.55, shape: 0.45}
      - {magnitude: 0.82, phase: 219, height: 0.58, width: 0.83, shape: 0.35}
      - {magnitude: 0.82, phase: 303, height: 0.39, width: 0.72, shape: 0.1}
- key: fpwjhsjg
  data:
    noise: 282192990
    study: {bearing: 207, sun: {bearing: 154, elevation: 27}, climate: {warmth: 0.81, moisture: 0.85}}
    test: {bearing: 167, sun: {bearing: 226, elevation: 20}, climate: {warmth: 0.35, moisture: 0.45}}
  options:
  - key: rbndvgfs
    data:
      mountains:
      - {magnitude: 1.06, phase: 62, height: 0.43, width: 0.79, shape: 0.53}
      - {magnitude: 0.89, phase: 141, height: 0.54, width: 0.57, shape: 0.23}
      - {magnitude: 0.73, phase: 219, height: 0.62, width: 0.86, shape: 0.44}
      - {magnitude: 0.75, phase: 318, height: 0.33, width: 0.64, shape: 0.08}
  - key: rkfnsjzq
    data:
      mountains:
      - {magnitude: 1.07, phase: 62, height: 0.33, width: 0.76, shape: 0.24}
      - {magnitude: 0.87, phase: 152, height: 0.59, width: 0.82, shape: 0.36}
      - {magnitude: 0.9, phase: 236, height: 0.44, width: 0.64, shape: 0.82}
      - {magnitude: 1.04, phase: 305, height: 0.3, width: 0.6, shape: 0.39}
  - key: wvscpgmx
    correct: true
    data:
      mountains:
      - {magnitude: 1.12, phase: 44, height: 0.28, width: 0.73, shape: 0.08}
      - {magnitude: 0.7, phase: 125, height: 0.55, width: 0.87, shape: 0.13}
      - {magnitude: 1.09, phase: 218, height: 0.5, width: 0.65, shape: 0.11}
      - {magnitude: 0.67, phase: 320, height: 0.37, width: 0.81, shape: 0.56}
  - key: gnrwtvpw
    data:
      mountains:
      - {magnitude: 0.87, phase: 50, height: 0.34, width: 0.84, shape: 0.67}
      - {magnitude: 0.69, phase: 140, height: 0.32, width: 0.87, shape: 0.05}
      - {magnitude: 0.77, phase: 220, height: 0.55, width: 0.57, shape: 0.69}
      - {magnitude: 0.99, phase: 325, height: 0.28, width: 0.8, shape: 0.13}
- key: mjvqbqgj
  data:
    noise: 127711364
    study: {bearing: 115, sun: {bearing: 184, elevation: 32}, climate: {warmth: 0.34, moisture: 0.72}}
    test: {bearing: 155, sun: {bearing: 83, elevation: 21}, climate: {warmth: 0.24, moisture: 0.17}}
  options:
  - key: rnfxvfhf
    data:
      mountains:
      - {magnitude: 0.85, phase: 26, height: 0.41, width: 0.81, shape: 0.48}
      - {magnitude: 0.7, phase: 145, height: 0.48, width: 0.57, shape: 0.47}
      - {magnitude: 1.05, phase: 208, height: 0.57, width: 0.85, shape: 0.23}
      - {magnitude: 1.13, phase: 322, height: 0.5, width: 0.66, shape: 0.78}
  - key: hqhtqzqv
    data:
      mountains:
      - {magnitude: 1.02, phase: 39, height: 0.48, width: 0.6, shape: 0.25}
      - {magnitude: 0.72, phase: 149, height: 0.33, width: 0.59, shape: 0.88}
      - {magnitude: 1.01, phase: 215, height: 0.41, width: 0.6, shape: 0.77}
      - {magnitude: 1.02, phase: 319, height: 0.28, width: 0.89, shape: 0.38}
  - key: zrhhswrv
    correct: true
    data:
      mountains:
      - {magnitude: 0.96, phase: 24, height: 0.35, width: 0.67, shape: 0.45}
      - {magnitude: 0.77, phase: 143, height: 0.6, width: 0.74, shape: 0.76}
      - {magnitude: 1, phase: 206, height: 0.34, width: 0.82, shape: 0.33}
      - {magnitude: 0.76, phase: 298, height: 0.3, width: 0.83, shape: 0.97}
  - key: jwhzzpct
    data:
      mountains:
      - {magnitude: 0.91, phase: 47, height: 0.33, width: 0.77, shape: 0.4}
      - {magnitude: 0.97, phase: 141, height: 0.34, width: 0.6, shape: 0.49}
      - {magnitude: 1.04, phase: 217, height: 0.58, width: 0.59, shape: 0.65}
      - {magnitude: 0.69, phase: 303, height: 0.52, width: 0.67, shape: 0.79}
- key: trfwckdj
  data:
    noise: 777977434
    study: {bearing: 232, sun: {bearing: 291, elevation: 38}, climate: {warmth: 0, moisture: 0.83}}
    test: {bearing: 192, sun: {bearing: 117, elevation: 26}, climate: {warmth: 0.19, moisture: 0.28}}
  options:
  - key: zstpmkjn
    data:
      mountains:
      - {magnitude: 0.65, phase: 66, height: 0.42, width: 0.89, shape: 0.18}
      - {magnitude: 1.01, phase: 146, height: 0.54, width: 0.63, shape: 0.69}
      - {magnitude: 0.9, phase: 209, height: 0.44, width: 0.65, shape: 0.59}
      - {magnitude: 0.92, phase: 296, height: 0.28, width: 0.74, shape: 0.56}
  - key: gcsrqkzw
    data:
      mountains:
      - {magnitude: 1.1, phase: 21, height: 0.34, width: 0.9, shape: 0.08}
      - {magnitude: 0.99, phase: 115, height: 0.51, width: 0.78, shape: 0.9}
      - {magnitude: 0.82, phase: 203, height: 0.44, width: 0.85, shape: 0.78}
      - {magnitude: 0.81, phase: 322, height: 0.53, width: 0.55, shape: 0.64}
  - key: gwhvfdvw
    data:
      mountains:
      - {magnitude: 0.78, phase: 22, height: 0.47, width: 0.64, shape: 0.08}
      - {magnitude: 1.04, phase: 135, height: 0.47, width: 0.73, shape: 0.53}
      - {magnitude: 0.8, phase: 216, height: 0.29, width: 0.84, shape: 0.58}
      - {magnitude: 0.85, phase: 297, height: 0.55, width: 0.67, shape: 0.74}
  - key: bhfjjbrw
    correct: true
    data:
      mountains:
      - {magnitude: 1.01, phase: 32, height: 0.37, width: 0.82, shape: 0.05}
      - {magnitude: 1.02, phase: 159, height: 0.62, width: 0.67, shape: 0.37}
      - {magnitude: 0.68, phase: 216, height: 0.3, width: 0.59, shape: 0.82}
      - {magnitude: 0.75, phase: 298, height: 0.55, width: 0.78, shape: 0.27}
- key: sbrspzmt
  data:
    noise: 14821731
    study: {bearing: 19, sun: {bearing: 92, elevation: 16}, climate: {warmth: 0.34, moisture: 0.05}}
    test: {bearing: 339, sun: {bearing: 254, elevation: 30}, climate: {warmth: 0.82, moisture: 0.98}}
  options:
  - key: wrxhsfrx
    data:
      mountains:
      - {magnitude: 0.92, phase: 27, height: 0.43, width: 0.57, shape: 0.76}
      - {magnitude: 0.69, phase: 139, height: 0.57, width: 0.59, shape: 0.44}
      - {magnitude: 1.09, phase: 227, height: 0.38, width: 0.6, shape: 0.49}
      - {magnitude: 0.76, phase: 312, height: 0.57, width: 0.78, shape: 0.9}
  - key: snzppvxw
    data:
      mountains:
      - {magnitude: 0.98, phase: 26, height: 0.6, width: 0.56, shape: 0.09}
      - {magnitude: 1, phase: 153, height: 0.53, width: 0.8, shape: 0.65}
      - {magnitude: 0.9, phase: 220, height: 0.28, width: 0.83, shape: 0.99}
      - {magnitude: 0.7, phase: 323, height: 0.46, width: 0.58, shape: 0.99}
  - key: ftrrxhzq
    data:
      mountains:
      - {magnitude: 1.03, phase: 28, height: 0.55, width: 0.87, shape: 0.03}
      - {magnitude: 0.68, phase: 142, height: 0.43, width: 0.63, shape: 0.87}
      - {magnitude: 1.02, phase: 237, height: 0.52, width: 0.61, shape: 0.41}
      - {magnitude: 0.87, phase: 300, height: 0.47, width: 0.77, shape: 0.59}
  - key: jtnqgfsp
    correct: true
    data:
      mountains:
      - {magnitude: 0.96, phase: 37, height: 0.45, width: 0.84, shape: 0.2}
      - {magnitude: 1.04, phase: 125, height: 0.57, width: 0.84, shape: 0.47}
      - {magnitude: 1.13, phase: 222, height: 0.41, width: 0.57, shape: 0.2}
      - {magnitude: 0.8, phase: 306, height: 0.5, width: 0.65, shape: 0.85}
- key: pdhkngsc
  data:
    noise: 732068778
    study: {bearing: 19, sun: {bearing: 303, elevation: 20}, climate: {warmth: 0.08, moisture: 0.62}}
    test: {bearing: 59, sun: {bearing: 110, elevation: 39}, climate: {warmth: 0.12, moisture: 0.02}}
  options:
  - key: pzdgjqvm
    correct: true
    data:
      mountains:
      - {magnitude: 0.81, phase: 21, height: 0.37, width: 0.7, shape: 0.86}
      - {magnitude: 0.84, phase: 119, height: 0.46, width: 0.73, shape: 1}
      - {magnitude: 0.75, phase: 250, height: 0.57, width: 0.61, shape: 0.07}
      - {magnitude: 0.97, phase: 317, height: 0.57, width: 0.85, shape: 0.06}
  - key: mxqcdnvf
    data:
      mountains:
      - {magnitude: 0.71, phase: 26, height: 0.57, width: 0.71, shape: 0.78}
      - {magnitude: 1.07, phase: 158, height: 0.53, width: 0.62, shape: 1}
      - {magnitude: 0.72, phase: 243, height: 0.6, width: 0.62, shape: 0.2}
      - {magnitude: 0.91, phase: 315, height: 0.36, width: 0.83, shape: 0.06}
  - key: gmnhcntr
    data:
      mountains:
      - {magnitude: 0.95, phase: 32, height: 0.59, width: 0.64, shape: 0.67}
      - {magnitude: 1, phase: 125, height: 0.51, width: 0.79, shape: 0.43}
      - {magnitude: 0.86, phase: 238, height: 0.59, width: 0.67, shape: 0.46}
      - {magnitude: 1.04, phase: 329, height: 0.52, width: 0.71, shape: 0.49}
  - key: xrddkppb
    data:
      mountains:
      - {magnitude: 1.12, phase: 34, height: 0.61, width: 0.74, shape: 0.61}
      - {magnitude: 0.96, phase: 125, height: 0.31, width: 0.57, shape: 0.75}
      - {magnitude: 1.09, phase: 210, height: 0.59, width: 0.72, shape: 0.85}
      - {magnitude: 1.04, phase: 314, height: 0.6, width: 0.9, shape: 0.82}
- key: wtnsqcmw
  data:
    noise: 559892909
    study: {bearing: 30, sun: {bearing: 99, elevation: 39}, climate: {warmth: 0.56, moisture: 0.27}}
    test: {bearing: 70, sun: {bearing: 19, elevation: 19}, climate: {warmth: 0.07, moisture: 0.62}}
  options:
  - key: sbdbhbvz
    data:
      mountains:
      - {magnitude: 0.67, phase: 48, height: 0.31, width: 0.81, shape: 0.22}
      - {magnitude: 0.87, phase: 146, height: 0.42, width: 0.7, shape: 0.05}
      - {magnitude: 0.86, phase: 235, height: 0.46, width: 0.74, shape: 0.75}
      - {magnitude: 0.87, phase: 322, height: 0.47, width: 0.67, shape: 0.03}
  - key: bfktkfcf
    correct: true
    data:
      mountains:
      - {magnitude: 0.93, phase: 69, height: 0.31, width: 0.69, shape: 0.01}
      - {magnitude: 1.08, phase: 129, height: 0.62, width: 0.74, shape: 0.21}
      - {magnitude: 0.77, phase: 215, height: 0.62, width: 0.86, shape: 0.01}
      - {magnitude: 0.92, phase: 304, height: 0.55, width: 0.69, shape: 0.03}
  - key: hjhznfms
    data:
      mountains:
      - {magnitude: 0.65, phase: 36, height: 0.41, width: 0.58, shape: 0.09}
      - {magnitude: 1, phase: 136, height: 0.44, width: 0.59, shape: 0.62}
      - {magnitude: 0.81, phase: 229, height: 0.44, width: 0.86, shape: 0.56}
      - {magnitude: 1.03, phase: 321, height: 0.49, width: 0.89, shape: 0.14}
  - key: qphtfnbv
    data:
      mountains:
      - {magnitude: 0.97, phase: 64, height: 0.41, width: 0.64, shape: 0.21}
      - {magnitude: 1.06, phase: 122, height: 0.29, width: 0.69, shape: 0.33}
      - {magnitude: 0.72, phase: 209, height: 0.48, width: 0.75, shape: 0.83}
      - {magnitude: 1.01, phase: 302, height: 0.52, width: 0.65, shape: 0.5}
- key: gbsxscpt
  data:
    noise: 178727529
    study: {bearing: 115, sun: {bearing: 171, elevation: 20}, climate: {warmth: 0.85, moisture: 0.85}}
    test: {bearing: 75, sun: {bearing: 25, elevation: 39}, climate: {warmth: 0.25, moisture: 0.51}}
  options:
  - key: zfcjrcqj
    correct: true
    data:
      mountains:
      - {magnitude: 0.82, phase: 44, height: 0.52, width: 0.67, shape: 0.75}
      - {magnitude: 0.95, phase: 123, height: 0.47, width: 0.79, shape: 0.75}
      - {magnitude: 0.73, phase: 248, height: 0.42, width: 0.83, shape: 0.63}
      - {magnitude: 0.83, phase: 337, height: 0.34, width: 0.59, shape: 0.96}
  - key: ddhpgwqm
    data:
      mountains:
      - {magnitude: 1.03, phase: 61, height: 0.49, width: 0.67, shape: 0.41}
      - {magnitude: 0.69, phase: 125, height: 0.3, width: 0.75, shape: 0.52}
      - {magnitude: 0.83, phase: 247, height: 0.36, width: 0.88, shape: 0.93}
      - {magnitude: 1.04, phase: 309, height: 0.54, width: 0.72, shape: 0.75}
  - key: bthmwzfw
    data:
      mountains:
      - {magnitude: 1.02, phase: 68, height: 0.49, width: 0.68, shape: 0.63}
      - {magnitude: 1.13, phase: 117, height: 0.42, width: 0.74, shape: 0.65}
      - {magnitude: 0.71, phase: 223, height: 0.52, width: 0.7, shape: 0.26}
      - {magnitude: 1.06, phase: 334, height: 0.61, width: 0.57, shape: 0.38}
  - key: jjgjqfvc
    data:
      mountains:
      - {magnitude: 1.08, phase: 70, height: 0.58, width: 0.59, shape: 0.94}
      - {magnitude: 0.72, phase: 127, height: 0.29, width: 0.84, shape: 0.71}
      - {magnitude: 0.83, phase: 230, height: 0.39, width: 0.63, shape: 0.24}
      - {magnitude: 0.96, phase: 326, height: 0.33, width: 0.68, shape: 0.82}
- key: xdqrcgbx
  data:
    noise: 444745538
    study: {bearing: 299, sun: {bearing: 217, elevation: 21}, climate: {warmth: 0.19, moisture: 0.8}}
    test: {bearing: 339, sun: {bearing: 55, elevation: 36}, climate: {warmth: 0.59, moisture: 0.24}}
  options:
  - key: tvxvpwgc
    data:
      mountains:
      - {magnitude: 1.1, phase: 35, height: 0.49, width: 0.76, shape: 0.37}
      - {magnitude: 0.79, phase: 159, height: 0.51, width: 0.59, shape: 0.88}
      - {magnitude: 1.06, phase: 247, height: 0.44, width: 0.82, shape: 0.61}
      - {magnitude: 0.72, phase: 311, height: 0.61, width: 0.56, shape: 0.92}
  - key: zsvvxpkp
    data:
      mountains:
      - {magnitude: 0.9, phase: 28, height: 0.6, width: 0.6, shape: 0.42}
      - {magnitude: 1, phase: 148, height: 0.42, width: 0.66, shape: 0.83}
      - {magnitude: 0.91, phase: 240, height: 0.6, width: 0.7, shape: 0.35}
      - {magnitude: 0.72, phase: 319, height: 0.37, width: 0.86, shape: 0.92}
  - key: fqfdwkcw
    data:
      mountains:
      - {magnitude: 1.05, phase: 68, height: 0.35, width: 0.6, shape: 0.15}
      - {magnitude: 1.04, phase: 136, height: 0.44, width: 0.74, shape: 0.23}
      - {magnitude: 0.94, phase: 222, height: 0.39, width: 0.76, shape: 0.46}
      - {magnitude: 0.69, phase: 325, height: 0.61, width: 0.79, shape: 0.85}
  - key: rnqjcvmn
    correct: true
    data:
      mountains:
      - {magnitude: 0.99, phase: 43, height: 0.48, width: 0.66, shape: 0.28}
      - {magnitude: 0.76, phase: 126, height: 0.55, width: 0.58, shape: 0.7}
      - {magnitude: 0.69, phase: 248, height: 0.53, width: 0.81, shape: 0.9}
      - {magnitude: 0.98, phase: 327, height: 0.35, width: 0.86, shape: 0.82}
- key: kmcpgvdr
  data:
    noise: 914640292
    study: {bearing: 32, sun: {bearing: 319, elevation: 35}, climate: {warmth: 0.12, moisture: 0.76}}
    test: {bearing: 72, sun: {bearing: 154, elevation: 21}, climate: {warmth: 0.36, moisture: 0.04}}
  options:
  - key: mnrdjpqx
    correct: true
    data:
      mountains:
      - {magnitude: 0.81, phase: 65, height: 0.55, width: 0.75, shape: 0.47}
      - {magnitude: 1.07, phase: 132, height: 0.49, width: 0.63, shape: 0.85}
      - {magnitude: 0.69, phase: 216, height: 0.3, width: 0.68, shape: 0}
      - {magnitude: 0.73, phase: 331, height: 0.44, width: 0.84, shape: 0.51}
  - key: nrxwpgjb
    data:
      mountains:
      - {magnitude: 0.8, phase: 62, height: 0.59, width: 0.61, shape: 0.27}
      - {magnitude: 0.83, phase: 130, height: 0.56, width: 0.7, shape: 0.3}
      - {magnitude: 0.94, phase: 215, height: 0.57, width: 0.7, shape: 0.5}
      - {magnitude: 0.73, phase: 309, height: 0.37, width: 0.76, shape: 0.98}
  - key: wbhvfgjh
    data:
      mountains:
      - {magnitude: 0.81, phase: 37, height: 0.37, width: 0.58, shape: 0.82}
      - {magnitude: 0.8, phase: 125, height: 0.6, width: 0.72, shape: 0.9}
      - {magnitude: 0.68, phase: 249, height: 0.3, width: 0.62, shape: 0.79}
      - {magnitude: 0.89, phase: 335, height: 0.51, width: 0.88, shape: 0.81}
  - key: rkhcsmdn
    data:
      mountains:
      - {magnitude: 0.82, phase: 54, height: 0.54, width: 0.71, shape: 0.96}
      - {magnitude: 0.79, phase: 140, height: 0.48, width: 0.58, shape: 0.6}
      - {magnitude: 0.98, phase: 230, height: 0.33, width: 0.73, shape: 0.73}
      - {magnitude: 1.05, phase: 331, height: 0.62, width: 0.84, shape: 0.77}
- key: dbcnpfzp
  data:
    noise: 391403079
    study: {bearing: 20, sun: {bearing: 93, elevation: 16}, climate: {warmth: 0.75, moisture: 0.5}}
    test: {bearing: 340, sun: {bearing: 255, elevation: 26}, climate: {warmth: 0.12, moisture: 0.13}}
  options:
  - key: cffdnpwq
    data:
      mountains:
      - {magnitude: 0.84, phase: 50, height: 0.3, width: 0.63, shape: 0}
      - {magnitude: 0.86, phase: 115, height: 0.37, width: 0.73, shape: 0.37}
      - {magnitude: 0.7, phase: 221, height: 0.56, width: 0.89, shape: 0.1}
      - {magnitude: 0.88, phase: 335, height: 0.36, width: 0.67, shape: 0.31}
  - key: mxpzdfkv
    correct: true
    data:
      mountains:
      - {magnitude: 0.9, phase: 56, height: 0.37, width: 0.72, shape: 0.06}
      - {magnitude: 1.05, phase: 123, height: 0.57, width: 0.81, shape: 0.24}
      - {magnitude: 0.8, phase: 210, height: 0.62, width: 0.68, shape: 0.25}
      - {magnitude: 1, phase: 290, height: 0.61, width: 0.73, shape: 0.26}
  - key: bstbgspv
    data:
      mountains:
      - {magnitude: 0.66, phase: 50, height: 0.33, width: 0.62, shape: 0.38}
      - {magnitude: 1.12, phase: 137, height: 0.58, width: 0.78, shape: 0.28}
      - {magnitude: 0.95, phase: 236, height: 0.43, width: 0.77, shape: 0.24}
      - {magnitude: 1.13, phase: 332, height: 0.55, width: 0.79, shape: 0.18}
  - key: hjpzjghv
    data:
      mountains:
      - {magnitude: 1.08, phase: 37, height: 0.31, width: 0.7, shape: 0.6}
      - {magnitude: 1.06, phase: 114, height: 0.56, width: 0.57, shape: 0.02}
      - {magnitude: 0.73, phase: 224, height: 0.61, width: 0.82, shape: 0.46}
      - {magnitude: 1.03, phase: 338, height: 0.43, width: 0.67, shape: 0.43}
- key: trdxjnwn
  data:
    noise: 490902726
    study: {bearing: 20, sun: {bearing: 311, elevation: 24}, climate: {warmth: 0.68, moisture: 0.09}}
    test: {bearing: 60, sun: {bearing: 144, elevation: 31}, climate: {warmth: 0.94, moisture: 0.81}}
  options:
  - key: mfkkrdrh
    data:
      mountains:
      - {magnitude: 0.83, phase: 56, height: 0.53, width: 0.73, shape: 0.98}
      - {magnitude: 0.97, phase: 124, height: 0.47, width: 0.73, shape: 0.2}
      - {magnitude: 0.99, phase: 218, height: 0.6, width: 0.59, shape: 0.34}
      - {magnitude: 0.67, phase: 319, height: 0.42, width: 0.64, shape: 0.79}
  - key: gdzbdtnb
    data:
      mountains:
      - {magnitude: 0.88, phase: 50, height: 0.6, width: 0.81, shape: 0.74}
      - {magnitude: 0.98, phase: 111, height: 0.3, width: 0.66, shape: 0.38}
      - {magnitude: 1.09, phase: 211, height: 0.44, width: 0.86, shape: 0.33}
      - {magnitude: 0.95, phase: 336, height: 0.31, width: 0.55, shape: 0.9}
  - key: zfnwdzpx
    correct: true
    data:
      mountains:
      - {magnitude: 0.77, phase: 55, height: 0.61, width: 0.77, shape: 0.58}
      - {magnitude: 0.99, phase: 122, height: 0.31, width: 0.68, shape: 0.08}
      - {magnitude: 0.91, phase: 215, height: 0.6, width: 0.69, shape: 1}
      - {magnitude: 1.04, phase: 314, height: 0.35, width: 0.76, shape: 0.39}
  - key: btqsgbsx
    data:
      mountains:
      - {magnitude: 0.65, phase: 42, height: 0.32, width: 0.8, shape: 0.54}
      - {magnitude: 1.06, phase: 111, height: 0.39, width: 0.64, shape: 0.69}
      - {magnitude: 1.07, phase: 206, height: 0.61, width: 0.59, shape: 0.4}
      - {magnitude: 0.94, phase: 294, height: 0.35, width: 0.57, shape: 0.83}
- key: jrnggzth
  data:
    noise: 454165819
    study: {bearing: 112, sun: {bearing: 48, elevation: 21}, climate: {warmth: 0.05, moisture: 0.88}}
    test: {bearing: 152, sun: {bearing: 213, elevation: 39}, climate: {warmth: 0.76, moisture: 0.32}}
  options:
  - key: thbmjfkc
    data:
      mountains:
      - {magnitude: 0.74, phase: 43, height: 0.35, width: 0.57, shape: 0.6}
      - {magnitude: 0.69, phase: 146, height: 0.43, width: 0.62, shape: 0.81}
      - {magnitude: 0.89, phase: 228, height: 0.33, width: 0.67, shape: 0.55}
      - {magnitude: 1.09, phase: 317, height: 0.43, width: 0.69, shape: 0.12}
  - key: hxtjgfcc
    data:
      mountains:
      - {magnitude: 0.66, phase: 38, height: 0.55, width: 0.56, shape: 0.82}
      - {magnitude: 0.75, phase: 146, height: 0.52, width: 0.87, shape: 0.21}
      - {magnitude: 0.96, phase: 220, height: 0.54, width: 0.81, shape: 0.27}
      - {magnitude: 0.86, phase: 301, height: 0.58, width: 0.73, shape: 0.3}
  - key: mdncncnz
    correct: true
    data:
      mountains:
      - {magnitude: 0.84, phase: 42, height: 0.44, width: 0.69, shape: 0.86}
      - {magnitude: 0.81, phase: 125, height: 0.59, width: 0.64, shape: 0.07}
      - {magnitude: 0.81, phase: 217, height: 0.58, width: 0.71, shape: 0.08}
      - {magnitude: 0.98, phase: 300, height: 0.38, width: 0.61, shape: 0.09}
  - key: qwckgrpg
    data:
      mountains:
      - {magnitude: 1.04, phase: 21, height: 0.3, width: 0.58, shape: 0.79}
      - {magnitude: 0.69, phase: 124, height: 0.33, width: 0.81, shape: 0.89}
      - {magnitude: 0.81, phase: 238, height: 0.55, width: 0.81, shape: 0.49}
      - {magnitude: 1.02, phase: 329, height: 0.42, width: 0.75, shape: 0.32}
- key: wqrwnjps
  data:
    noise: 995250247
    study: {bearing: 4, sun: {bearing: 78, elevation: 30}, climate: {warmth: 0.96, moisture: 0.99}}
    test: {bearing: 44, sun: {bearing: 327, elevation: 36}, climate: {warmth: 0.14, moisture: 0.93}}
  options:
  - key: tgqsgztg
    data:
      mountains:
      - {magnitude: 1, phase: 41, height: 0.51, width: 0.69, shape: 0.19}
      - {magnitude: 0.7, phase: 140, height: 0.51, width: 0.64, shape: 0.68}
      - {magnitude: 1.01, phase: 207, height: 0.44, width: 0.61, shape: 0.84}
      - {magnitude: 1.03, phase: 300, height: 0.47, width: 0.85, shape: 0}
  - key: tkngzpjv
    correct: true
    data:
      mountains:
      - {magnitude: 1.06, phase: 68, height: 0.6, width: 0.64, shape: 0.5}
      - {magnitude: 0.97, phase: 125, height: 0.39, width: 0.63, shape: 0.26}
      - {magnitude: 0.76, phase: 207, height: 0.44, width: 0.69, shape: 0.13}
      - {magnitude: 0.75, phase: 295, height: 0.5, width: 0.89, shape: 0.65}
  - key: jbdwfxkd
    data:
      mountains:
      - {magnitude: 0.94, phase: 56, height: 0.59, width: 0.66, shape: 0.04}
      - {magnitude: 0.86, phase: 150, height: 0.61, width: 0.88, shape: 0.41}
      - {magnitude: 0.98, phase: 232, height: 0.59, width: 0.85, shape: 0.75}
      - {magnitude: 1.02, phase: 310, height: 0.44, width: 0.84, shape: 0.36}
  - key: txddmcqw
    data:
      mountains:
      - {magnitude: 1.08, phase: 30, height: 0.56, width: 0.57, shape: 0.37}
      - {magnitude: 0.69, phase: 156, height: 0.57, width: 0.57, shape: 0.2}
      - {magnitude: 1.12, phase: 213, height: 0.5, width: 0.87, shape: 0.59}
      - {magnitude: 1.08, phase: 312, height: 0.58, width: 0.74, shape: 0.62}
- key: bmbjbvrn
  data:
    noise: 439924485
    study: {bearing: 205, sun: {bearing: 287, elevation: 38}, climate: {warmth: 0.51, moisture: 0.56}}
    test: {bearing: 165, sun: {bearing: 78, elevation: 17}, climate: {warmth: 1, moisture: 0.88}}
  options:
  - key: mkjqtrwd
    data:
      mountains:
      - {magnitude: 0.82, phase: 58, height: 0.43, width: 0.63, shape: 0.45}
      - {magnitude: 1.12, phase: 151, height: 0.35, width: 0.89, shape: 0}
      - {magnitude: 0.89, phase: 237, height: 0.42, width: 0.62, shape: 0.9}
      - {magnitude: 0.96, phase: 311, height: 0.42, width: 0.87, shape: 0.44}
  - key: vtjwvwts
    data:
      mountains:
      - {magnitude: 1.15, phase: 40, height: 0.4, width: 0.66, shape: 0.36}
      - {magnitude: 0.7, phase: 125, height: 0.28, width: 0.79, shape: 0.7}
      - {magnitude: 0.9, phase: 217, height: 0.43, width: 0.56, shape: 0.71}
      - {magnitude: 0.74, phase: 304, height: 0.43, width: 0.81, shape: 0.14}
  - key: fdrbgprw
    data:
      mountains:
      - {magnitude: 0.85, phase: 58, height: 0.32, width: 0.7, shape: 0.21}
      - {magnitude: 0.93, phase: 141, height: 0.44, width: 0.78, shape: 0.67}
      - {magnitude: 0.85, phase: 240, height: 0.61, width: 0.89, shape: 0.78}
      - {magnitude: 1.07, phase: 320, height: 0.49, width: 0.81, shape: 0.07}
  - key: jcthsqdc
    correct: true
    data:
      mountains:
      - {magnitude: 0.8, phase: 54, height: 0.28, width: 0.79, shape: 0.1}
      - {magnitude: 0.89, phase: 154, height: 0.47, width: 0.85, shape: 0.7}
      - {magnitude: 0.85, phase: 221, height: 0.41, width: 0.58, shape: 0.53}
      - {magnitude: 0.8, phase: 322, height: 0.52, width: 0.89, shape: 0.25}
- key: xxkgqrdc
  data:
    noise: 343429664
    study: {bearing: 6, sun: {bearing: 300, elevation: 20}, climate: {warmth: 0.51, moisture: 0.9}}
    test: {bearing: 326, sun: {bearing: 52, elevation: 34}, climate: {warmth: 0.76, moisture: 0.27}}
  options:
  - key: jwfmxrtq
    correct: true
    data:
      mountains:
      - {magnitude: 0.75, phase: 23, height: 0.56, width: 0.79, shape: 0.82}
      - {magnitude: 1.1, phase: 138, height: 0.33, width: 0.75, shape: 0.36}
      - {magnitude: 0.79, phase: 237, height: 0.35, width: 0.79, shape: 0.42}
      - {magnitude: 0.94, phase: 304, height: 0.59, width: 0.73, shape: 0.83}
  - key: jhpnvmws
    data:
      mountains:
      - {magnitude: 0.9, phase: 27, height: 0.48, width: 0.78, shape: 0.51}
      - {magnitude: 1.03, phase: 116, height: 0.51, width: 0.56, shape: 0.15}
      - {magnitude: 1.13, phase: 221, height: 0.36, width: 0.74, shape: 0.63}
      - {magnitude: 1.01, phase: 298, height: 0.31, width: 0.61, shape: 0.87}
  - key: kjbhpgcm
    data:
      mountains:
      - {magnitude: 0.7, phase: 25, height: 0.42, width: 0.84, shape: 0.97}
      - {magnitude: 1.11, phase: 124, height: 0.31, width: 0.67, shape: 0.09}
      - {magnitude: 1.14, phase: 205, height: 0.34, width: 0.56, shape: 0.8}
      - {magnitude: 1.1, phase: 324, height: 0.48, width: 0.61, shape: 0.75}
  - key: rnjmcjhx
    data:
      mountains:
      - {magnitude: 0.65, phase: 22, height: 0.49, width: 0.79, shape: 0.98}
      - {magnitude: 0.69, phase: 122, height: 0.45, width: 0.75, shape: 0.06}
      - {magnitude: 1.13, phase: 208, height: 0.32, width: 0.71, shape: 0.29}
      - {magnitude: 0.98, phase: 306, height: 0.29, width: 0.67, shape: 0.23}
- key: zjkfftjg
  data:
    noise: 373398282
    study: {bearing: 199, sun: {bearing: 270, elevation: 32}, climate: {warmth: 0.99, moisture: 0.37}}
    test: {bearing: 239, sun: {bearing: 160, elevation: 24}, climate: {warmth: 0.12, moisture: 0.55}}
  options:
  - key: jcmrzgjk
    data:
      mountains:
      - {magnitude: 0.97, phase: 44, height: 0.59, width: 0.84, shape: 0.38}
      - {magnitude: 1, phase: 140, height: 0.55, width: 0.59, shape: 0.46}
      - {magnitude: 1.02, phase: 208, height: 0.58, width: 0.71, shape: 0.29}
      - {magnitude: 1, phase: 306, height: 0.6, width: 0.75, shape: 0.84}
  - key: rsqbqrqc
    data:
      mountains:
      - {magnitude: 0.99, phase: 51, height: 0.53, width: 0.8, shape: 0.54}
      - {magnitude: 0.82, phase: 122, height: 0.44, width: 0.67, shape: 0.58}
      - {magnitude: 0.74, phase: 220, height: 0.32, width: 0.75, shape: 0.04}
      - {magnitude: 0.9, phase: 295, height: 0.51, width: 0.57, shape: 0.41}
  - key: hknbtxvm
    correct: true
    data:
      mountains:
      - {magnitude: 0.8, phase: 69, height: 0.47, width: 0.67, shape: 0.51}
      - {magnitude: 1.01, phase: 154, height: 0.57, width: 0.55, shape: 0.2}
      - {magnitude: 0.83, phase: 207, height: 0.44, width: 0.84, shape: 0.38}
      - {magnitude: 1.05, phase: 302, height: 0.43, width: 0.62, shape: 0.49}
  - key: gmfkdmdw
    data:
      mountains:
      - {magnitude: 0.77, phase: 44, height: 0.59, width: 0.73, shape: 0.19}
      - {magnitude: 1, phase: 120, height: 0.53, width: 0.89, shape: 0.07}
      - {magnitude: 0.71, phase: 207, height: 0.38, width: 0.66, shape: 0.94}
      - {magnitude: 0.83, phase: 313, height: 0.53, width: 0.58, shape: 0.54}
- key: fqdpjvvm
  data:
    noise: 531805635
    study: {bearing: 284, sun: {bearing: 359, elevation: 29}, climate: {warmth: 0.05, moisture: 0.01}}
    test: {bearing: 324, sun: {bearing: 269, elevation: 21}, climate: {warmth: 0.73, moisture: 0.82}}
  options:
  - key: pttjsnmp
    data:
      mountains:
      - {magnitude: 0.91, phase: 30, height: 0.38, width: 0.59, shape: 0.18}
      - {magnitude: 0.9, phase: 123, height: 0.46, width: 0.87, shape: 0.14}
      - {magnitude: 0.85, phase: 233, height: 0.43, width: 0.64, shape: 0.24}
      - {magnitude: 0.87, phase: 314, height: 0.33, width: 0.59, shape: 0.01}
  - key: mqmhptpn
    correct: true
    data:
      mountains:
      - {magnitude: 0.87, phase: 39, height: 0.41, width: 0.56, shape: 0.58}
      - {magnitude: 0.67, phase: 124, height: 0.56, width: 0.73, shape: 0.3}
      - {magnitude: 1.02, phase: 213, height: 0.38, width: 0.76, shape: 0.52}
      - {magnitude: 0.85, phase: 293, height: 0.32, width: 0.81, shape: 0.68}
  - key: wrfxhsth
    data:
      mountains:
      - {magnitude: 1.05, phase: 27, height: 0.62, width: 0.77, shape: 0.52}
      - {magnitude: 0.93, phase: 127, height: 0.59, width: 0.7, shape: 0.21}
      - {magnitude: 0.92, phase: 203, height: 0.51, width: 0.65, shape: 0.42}
      - {magnitude: 0.82, phase: 301, height: 0.46, width: 0.59, shape: 0.55}
  - key: tbhbqbrn
    data:
      mountains:
      - {magnitude: 0.98, phase: 31, height: 0.55, width: 0.77, shape: 0.27}
      - {magnitude: 0.66, phase: 139, height: 0.58, width: 0.81, shape: 0.53}
      - {magnitude: 0.85, phase: 231, height: 0.53, width: 0.56, shape: 0.24}
      - {magnitude: 0.82, phase: 304, height: 0.38, width: 0.86, shape: 0.28}
- key: phmrkhxx
  part: reserve
  data:
    noise: 201050201
    study: {bearing: 172, sun: {bearing: 252, elevation: 31}, climate: {warmth: 0.42, moisture: 0.94}}
    test: {bearing: 212, sun: {bearing: 130, elevation: 21}, climate: {warmth: 0.11, moisture: 0.27}}
  options:
  - key: bkzzzxgh
    data:
      mountains:
      - {magnitude: 0.72, phase: 43, height: 0.38, width: 0.58, shape: 0.4}
      - {magnitude: 0.97, phase: 127, height: 0.28, width: 0.66, shape: 0.84}
      - {magnitude: 0.88, phase: 232, height: 0.41, width: 0.83, shape: 0.97}
      - {magnitude: 0.72, phase: 311, height: 0.38, width: 0.77, shape: 0.92}
  - key: mjnrfzxh
    data:
      mountains:
      - {magnitude: 0.98, phase: 21, height: 0.37, width: 0.84, shape: 0.37}
      - {magnitude: 1.04, phase: 135, height: 0.44, width: 0.74, shape: 0.25}
      - {magnitude: 0.85, phase: 246, height: 0.28, width: 0.83, shape: 0.51}
      - {magnitude: 1.1, phase: 319, height: 0.32, width: 0.57, shape: 0.24}
  - key: kkmwsnfr
    correct: true
    data:
      mountains:
      - {magnitude: 0.77, phase: 62, height: 0.51, width: 0.63, shape: 0.63}
      - {magnitude: 1.09, phase: 119, height: 0.33, width: 0.77, shape: 0.1}
      - {magnitude: 1.01, phase: 232, height: 0.32, width: 0.75, shape: 0.78}
      - {magnitude: 1.05, phase: 339, height: 0.49, width: 0.64, shape: 0.7}
  - key: ttpwqffz
    data:
      mountains:
      - {magnitude: 0.69, phase: 22, height: 0.61, width: 0.83, shape: 0.43}
      - {magnitude: 0.99, phase: 128, height: 0.31, width: 0.82, shape: 0.22}
      - {magnitude: 0.99, phase: 233, height: 0.35, width: 0.66, shape: 0.92}
      - {magnitude: 1.02, phase: 315, height: 0.31, width: 0.7, shape: 0.45}
- key: qxxrzrxz
  part: reserve
  data:
    noise: 647182549
    study: {bearing: 123, sun: {bearing: 179, elevation: 17}, climate: {warmth: 0.47, moisture: 0.17}}
    test: {bearing: 163, sun: {bearing: 76, elevation: 24}, climate: {warmth: 0.9, moisture: 0.72}}
  options:
  - key: fmzpvhhr
    data:
      mountains:
      - {magnitude: 0.83, phase: 41, height: 0.33, width: 0.76, shape: 0.97}
      - {magnitude: 0.87, phase: 147, height: 0.51, width: 0.74, shape: 0.05}
      - {magnitude: 1.06, phase: 214, height: 0.45, width: 0.57, shape: 0.5}
      - {magnitude: 0.66, phase: 326, height: 0.49, width: 0.72, shape: 0.36}
  - key: qsqrdgxk
    data:
      mountains:
      - {magnitude: 1.02, phase: 68, height: 0.39, width: 0.88, shape: 0.35}
      - {magnitude: 0.75, phase: 153, height: 0.41, width: 0.65, shape: 0.09}
      - {magnitude: 1.04, phase: 219, height: 0.35, width: 0.67, shape: 0.2}
      - {magnitude: 0.78, phase: 323, height: 0.31, width: 0.81, shape: 0.44}
  - key: jbtqzdxw
    data:
      mountains:
      - {magnitude: 0.86, phase: 64, height: 0.39, width: 0.85, shape: 0.54}
      - {magnitude: 0.86, phase: 159, height: 0.57, width: 0.69, shape: 0.15}
      - {magnitude: 1.04, phase: 215, height: 0.31, width: 0.71, shape: 0.89}
      - {magnitude: 0.84, phase: 292, height: 0.57, width: 0.64, shape: 0.14}
  - key: kbtzbdxp
    correct: true
    data:
      mountains:
      - {magnitude: 0.65, phase: 64, height: 0.29, width: 0.9, shape: 0.73}
      - {magnitude: 0.73, phase: 149, height: 0.28, width: 0.64, shape: 0.63}
      - {magnitude: 1.02, phase: 204, height: 0.48, width: 0.61, shape: 0.16}
      - {magnitude: 0.97, phase: 308, height: 0.28, width: 0.67, shape: 0.51}
- key: fschhgnj
  part: reserve
  data:
    noise: 67028870
    study: {bearing: 298, sun: {bearing: 214, elevation: 17}, climate: {warmth: 0.97, moisture: 0.31}}
    test: {bearing: 258, sun: {bearing: 342, elevation: 32}, climate: {warmth: 0.04, moisture: 0.2}}
  options:
  - key: dndrmsrp
    data:
      mountains:
      - {magnitude: 1.05, phase: 46, height: 0.32, width: 0.7, shape: 0.94}
      - {magnitude: 1.11, phase: 124, height: 0.57, width: 0.78, shape: 0.81}
      - {magnitude: 1.11, phase: 250, height: 0.58, width: 0.85, shape: 0.45}
      - {magnitude: 0.81, phase: 330, height: 0.34, width: 0.85, shape: 0.46}
  - key: pwjjpjxs
    correct: true
    data:
      mountains:
      - {magnitude: 0.89, phase: 53, height: 0.53, width: 0.71, shape: 0.93}
      - {magnitude: 1.15, phase: 119, height: 0.56, width: 0.57, shape: 0.73}
      - {magnitude: 1.05, phase: 211, height: 0.59, width: 0.68, shape: 0.1}
      - {magnitude: 0.93, phase: 315, height: 0.34, width: 0.84, shape: 0.02}
  - key: kmptzsbz
    data:
      mountains:
      - {magnitude: 1.06, phase: 51, height: 0.3, width: 0.57, shape: 0.99}
      - {magnitude: 1.1, phase: 148, height: 0.59, width: 0.56, shape: 0.99}
      - {magnitude: 0.88, phase: 224, height: 0.46, width: 0.73, shape: 0.47}
      - {magnitude: 0.91, phase: 303, height: 0.38, width: 0.87, shape: 0.86}
  - key: fwmknrmn
    data:
      mountains:
      - {magnitude: 1.15, phase: 67, height: 0.47, width: 0.65, shape: 0.93}
      - {magnitude: 1.1, phase: 144, height: 0.46, width: 0.66, shape: 0.83}
      - {magnitude: 1.05, phase: 247, height: 0.5, width: 0.66, shape: 0.01}
      - {magnitude: 0.72, phase: 299, height: 0.32, width: 0.59, shape: 0.37}
- key: bmkjtkfw
  part: reserve
  data:
    noise: 64187446
    study: {bearing: 257, sun: {bearing: 342, elevation: 38}, climate: {warmth: 0.85, moisture: 0.96}}
    test: {bearing: 297, sun: {bearing: 228, elevation: 30}, climate: {warmth: 0.08, moisture: 0.3}}
  options:
  - key: grdqkfmp
    data:
      mountains:
      - {magnitude: 0.75, phase: 49, height: 0.43, width: 0.55, shape: 0.32}
      - {magnitude: 1.04, phase: 132, height: 0.57, width: 0.75, shape: 0.95}
      - {magnitude: 0.68, phase: 231, height: 0.57, width: 0.85, shape: 0.7}
      - {magnitude: 1.03, phase: 305, height: 0.58, width: 0.59, shape: 0.26}
  - key: xbdwtqbr
    data:
      mountains:
      - {magnitude: 0.92, phase: 49, height: 0.54, width: 0.82, shape: 0.47}
      - {magnitude: 0.91, phase: 143, height: 0.62, width: 0.83, shape: 0.66}
      - {magnitude: 0.76, phase: 233, height: 0.51, width: 0.69, shape: 0.94}
      - {magnitude: 0.75, phase: 329, height: 0.55, width: 0.64, shape: 0.07}
  - key: thnzzfwp
    data:
      mountains:
      - {magnitude: 0.93, phase: 34, height: 0.42, width: 0.59, shape: 0.45}
      - {magnitude: 1.1, phase: 136, height: 0.6, width: 0.88, shape: 0.59}
      - {magnitude: 0.72, phase: 228, height: 0.44, width: 0.56, shape: 0.54}
      - {magnitude: 1.13, phase: 297, height: 0.36, width: 0.7, shape: 0.06}
  - key: mngkmqmq
    correct: true
    data:
      mountains:
      - {magnitude: 0.83, phase: 37, height: 0.5, width: 0.61, shape: 0.01}
      - {magnitude: 0.96, phase: 137, height: 0.56, width: 0.71, shape: 0.3}
      - {magnitude: 0.71, phase: 245, height: 0.31, width: 0.58, shape: 0.01}
      - {magnitude: 1.05, phase: 303, height: 0.53, width: 0.59, shape: 0.58}
- key: cvnsczjm
  part: reserve
  data:
    noise: 100087153
    study: {bearing: 251, sun: {bearing: 168, elevation: 39}, climate: {warmth: 0.49, moisture: 0.07}}
    test: {bearing: 211, sun: {bearing: 290, elevation: 26}, climate: {warmth: 0.05, moisture: 0.56}}
  options:
  - key: rthxvxtj
    correct: true
    data:
      mountains:
      - {magnitude: 0.89, phase: 57, height: 0.39, width: 0.79, shape: 0.3}
      - {magnitude: 1.05, phase: 152, height: 0.4, width: 0.7, shape: 0.75}
      - {magnitude: 0.68, phase: 223, height: 0.61, width: 0.63, shape: 0.07}
      - {magnitude: 0.7, phase: 313, height: 0.52, width: 0.78, shape: 0.44}
  - key: spnmbshh
    data:
      mountains:
      - {magnitude: 1.12, phase: 67, height: 0.44, width: 0.82, shape: 0.4}
      - {magnitude: 0.91, phase: 150, height: 0.45, width: 0.55, shape: 0.94}
      - {magnitude: 0.98, phase: 226, height: 0.47, width: 0.72, shape: 0.26}
      - {magnitude: 0.96, phase: 319, height: 0.29, width: 0.86, shape: 0.15}
  - key: frpxrkzw
    data:
      mountains:
      - {magnitude: 0.82, phase: 58, height: 0.47, width: 0.59, shape: 0.79}
      - {magnitude: 0.82, phase: 126, height: 0.38, width: 0.77, shape: 0.84}
      - {magnitude: 0.76, phase: 233, height: 0.62, width: 0.85, shape: 0.36}
      - {magnitude: 0.91, phase: 322, height: 0.37, width: 0.8, shape: 0}
  - key: zqfhttnj
    data:
      mountains:
      - {magnitude: 0.96, phase: 67, height: 0.35, width: 0.56, shape: 0.66}
      - {magnitude: 1, phase: 146, height: 0.3, width: 0.59, shape: 0.32}
      - {magnitude: 0.84, phase: 224, height: 0.58, width: 0.71, shape: 0.57}
      - {magnitude: 1.05, phase: 318, height: 0.49, width: 0.76, shape: 0.7}
- key: xmqvrpfr
  part: reserve
  data:
    noise: 391914577
    study: {bearing: 170, sun: {bearing: 247, elevation: 16}, climate: {warmth: 0.07, moisture: 0.08}}
    test: {bearing: 210, sun: {bearing: 160, elevation: 22}, climate: {warmth: 0.27, moisture: 0.8}}
  options:
  - key: xxfnmmqp
    data:
      mountains:
      - {magnitude: 0.91, phase: 48, height: 0.35, width: 0.62, shape: 0.45}
      - {magnitude: 0.75, phase: 147, height: 0.3, width: 0.8, shape: 0.85}
      - {magnitude: 0.98, phase: 227, height: 0.58, width: 0.81, shape: 0.32}
      - {magnitude: 1.12, phase: 338, height: 0.35, width: 0.79, shape: 0.11}
  - key: rwhqqptn
    data:
      mountains:
      - {magnitude: 0.87, phase: 49, height: 0.47, width: 0.79, shape: 0.46}
      - {magnitude: 0.87, phase: 156, height: 0.53, width: 0.76, shape: 0.08}
      - {magnitude: 0.86, phase: 240, height: 0.39, width: 0.79, shape: 0.11}
      - {magnitude: 1.12, phase: 326, height: 0.41, width: 0.87, shape: 0.2}
  - key: pbnptnsd
    correct: true
    data:
      mountains:
      - {magnitude: 0.68, phase: 70, height: 0.57, width: 0.81, shape: 0.68}
      - {magnitude: 0.87, phase: 153, height: 0.28, width: 0.58, shape: 0.46}
      - {magnitude: 1.1, phase: 214, height: 0.49, width: 0.85, shape: 0.53}
      - {magnitude: 0.82, phase: 309, height: 0.51, width: 0.68, shape: 0.97}
  - key: kxmwzmth
    data:
      mountains:
      - {magnitude: 0.85, phase: 57, height: 0.37, width: 0.89, shape: 0.61}
      - {magnitude: 0.86, phase: 149, height: 0.44, width: 0.6, shape: 0.4}
      - {magnitude: 0.65, phase: 219, height: 0.53, width: 0.82, shape: 0.35}
      - {magnitude: 0.7, phase: 329, height: 0.6, width: 0.63, shape: 0.22}
- key: wndjcqzg
  part: reserve
  data:
    noise: 709697756
    study: {bearing: 19, sun: {bearing: 323, elevation: 37}, climate: {warmth: 0.67, moisture: 0.24}}
    test: {bearing: 59, sun: {bearing: 110, elevation: 26}, climate: {warmth: 0.87, moisture: 0.8}}
  options:
  - key: kcdxfxjt
    data:
      mountains:
      - {magnitude: 1.13, phase: 37, height: 0.62, width: 0.56, shape: 0.37}
      - {magnitude: 0.98, phase: 112, height: 0.3, width: 0.67, shape: 0.41}
      - {magnitude: 1.07, phase: 216, height: 0.52, width: 0.71, shape: 0.07}
      - {magnitude: 1.06, phase: 316, height: 0.6, width: 0.71, shape: 0.24}
  - key: zftbwscr
    data:
      mountains:
      - {magnitude: 1.13, phase: 55, height: 0.28, width: 0.58, shape: 0.86}
      - {magnitude: 0.65, phase: 136, height: 0.55, width: 0.8, shape: 0.72}
      - {magnitude: 0.91, phase: 220, height: 0.31, width: 0.59, shape: 0.54}
      - {magnitude: 0.94, phase: 331, height: 0.5, width: 0.89, shape: 0.23}
  - key: vmkmpnhg
    correct: true
    data:
      mountains:
      - {magnitude: 0.86, phase: 24, height: 0.61, width: 0.71, shape: 0.53}
      - {magnitude: 0.92, phase: 115, height: 0.54, width: 0.86, shape: 0.79}
      - {magnitude: 1.11, phase: 232, height: 0.34, width: 0.57, shape: 0.35}
      - {magnitude: 1.06, phase: 330, height: 0.46, width: 0.57, shape: 0.28}
  - key: dnpcrxnv
    data:
      mountains:
      - {magnitude: 1, phase: 33, height: 0.49, width: 0.78, shape: 0.06}
      - {magnitude: 0.74, phase: 112, height: 0.6, width: 0.82, shape: 0.03}
      - {magnitude: 1.08, phase: 236, height: 0.42, width: 0.6, shape: 0.18}
      - {magnitude: 1, phase: 317, height: 0.61, width: 0.9, shape: 0.11}
- key: ksxvqmjj
  part: reserve
  data:
    noise: 605463877
    study: {bearing: 332, sun: {bearing: 281, elevation: 37}, climate: {warmth: 0.01, moisture: 0.97}}
    test: {bearing: 12, sun: {bearing: 78, elevation: 24}, climate: {warmth: 0.84, moisture: 0.28}}
  options:
  - key: bwwvkzwd
    data:
      mountains:
      - {magnitude: 0.91, phase: 29, height: 0.51, width: 0.85, shape: 0.29}
      - {magnitude: 0.92, phase: 132, height: 0.48, width: 0.85, shape: 0.98}
      - {magnitude: 0.94, phase: 217, height: 0.53, width: 0.68, shape: 0.21}
      - {magnitude: 1.05, phase: 314, height: 0.56, width: 0.74, shape: 0.78}
  - key: mskkcqmm
    correct: true
    data:
      mountains:
      - {magnitude: 0.88, phase: 22, height: 0.4, width: 0.6, shape: 0.89}
      - {magnitude: 0.86, phase: 117, height: 0.33, width: 0.8, shape: 0.82}
      - {magnitude: 0.94, phase: 221, height: 0.53, width: 0.62, shape: 0.15}
      - {magnitude: 1.02, phase: 313, height: 0.51, width: 0.83, shape: 0.1}
  - key: fnwgfrhd
    data:
      mountains:
      - {magnitude: 0.8, phase: 21, height: 0.59, width: 0.73, shape: 0.89}
      - {magnitude: 0.85, phase: 151, height: 0.53, width: 0.57, shape: 0.48}
      - {magnitude: 1.08, phase: 223, height: 0.59, width: 0.62, shape: 0.31}
      - {magnitude: 0.77, phase: 296, height: 0.36, width: 0.59, shape: 0.04}
  - key: qnqpswwn
    data:
      mountains:
      - {magnitude: 0.81, phase: 33, height: 0.39, width: 0.9, shape: 0.53}
      - {magnitude: 0.84, phase: 111, height: 0.29, width: 0.63, shape: 0.61}
      - {magnitude: 0.99, phase: 237, height: 0.51, width: 0.73, shape: 0.28}
      - {magnitude: 0.95, phase: 312, height: 0.39, width: 0.62, shape: 0.16}
- key: kgswdvtk
  part: reserve
  data:
    noise: 396459048
    study: {bearing: 118, sun: {bearing: 171, elevation: 19}, climate: {warmth: 0.57, moisture: 0.1}}
    test: {bearing: 158, sun: {bearing: 83, elevation: 39}, climate: {warmth: 0.29, moisture: 0.95}}
  options:
  - key: jfvvthgk
    data:
      mountains:
      - {magnitude: 0.94, phase: 53, height: 0.43, width: 0.75, shape: 0.23}
      - {magnitude: 0.68, phase: 155, height: 0.36, width: 0.67, shape: 0.56}
      - {magnitude: 1.06, phase: 211, height: 0.58, width: 0.7, shape: 0.51}
      - {magnitude: 0.89, phase: 304, height: 0.52, width: 0.56, shape: 0.74}
  - key: krczfwsg
    correct: true
    data:
      mountains:
      - {magnitude: 0.79, phase: 67, height: 0.45, width: 0.58, shape: 0.2}
      - {magnitude: 1.12, phase: 146, height: 0.5, width: 0.86, shape: 0.8}
      - {magnitude: 1.02, phase: 210, height: 0.42, width: 0.9, shape: 0.64}
      - {magnitude: 1.1, phase: 320, height: 0.52, width: 0.8, shape: 0.92}
  - key: fkvvcpdh
    data:
      mountains:
      - {magnitude: 0.87, phase: 25, height: 0.38, width: 0.78, shape: 0.69}
      - {magnitude: 0.88, phase: 149, height: 0.61, width: 0.84, shape: 0.54}
      - {magnitude: 0.97, phase: 214, height: 0.47, width: 0.81, shape: 0.91}
      - {magnitude: 0.95, phase: 324, height: 0.38, width: 0.66, shape: 0.79}
  - key: wjvnhxwj
    data:
      mountains:
      - {magnitude: 0.71, phase: 26, height: 0.45, width: 0.68, shape: 0.35}
      - {magnitude: 0.98, phase: 117, height: 0.6, width: 0.62, shape: 0.95}
      - {magnitude: 0.9, phase: 228, height: 0.48, width: 0.87, shape: 0.44}
      - {magnitude: 1, phase: 324, height: 0.5, width: 0.56, shape: 0.71}
- key: jmstgxrx
  part: reserve
  data:
    noise: 984526
    study: {bearing: 127, sun: {bearing: 188, elevation: 28}, climate: {warmth: 0.69, moisture: 0.39}}
    test: {bearing: 87, sun: {bearing: 37, elevation: 37}, climate: {warmth: 0.24, moisture: 0.86}}
  options:
  - key: tzncvfbz
    data:
      mountains:
      - {magnitude: 0.78, phase: 56, height: 0.4, width: 0.84, shape: 0.92}
      - {magnitude: 1.03, phase: 135, height: 0.34, width: 0.89, shape: 0.04}
      - {magnitude: 1.02, phase: 238, height: 0.61, width: 0.79, shape: 0.25}
      - {magnitude: 1.15, phase: 325, height: 0.35, width: 0.57, shape: 0.67}
  - key: mwxbstmn
    data:
      mountains:
      - {magnitude: 0.89, phase: 65, height: 0.59, width: 0.57, shape: 0.99}
      - {magnitude: 1.12, phase: 133, height: 0.37, width: 0.82, shape: 0.08}
      - {magnitude: 0.72, phase: 219, height: 0.35, width: 0.64, shape: 0.67}
      - {magnitude: 1.12, phase: 317, height: 0.53, width: 0.56, shape: 0.97}
  - key: jjnxckgn
    data:
      mountains:
      - {magnitude: 0.66, phase: 56, height: 0.57, width: 0.57, shape: 0.8}
      - {magnitude: 0.99, phase: 133, height: 0.49, width: 0.76, shape: 0.02}
      - {magnitude: 0.97, phase: 229, height: 0.61, width: 0.63, shape: 0.02}
      - {magnitude: 0.93, phase: 329, height: 0.31, width: 0.65, shape: 0.89}
  - key: rsfdbkbz
    correct: true
    data:
      mountains:
      - {magnitude: 0.69, phase: 64, height: 0.34, width: 0.89, shape: 0.21}
      - {magnitude: 0.97, phase: 157, height: 0.41, width: 0.62, shape: 0.52}
      - {magnitude: 1.01, phase: 234, height: 0.55, width: 0.56, shape: 0.15}
      - {magnitude: 1.05, phase: 321, height: 0.33, width: 0.56, shape: 0.56}
- key: wfgzxtjk
  part: reserve
  data:
    noise: 981672403
    study: {bearing: 357, sun: {bearing: 68, elevation: 27}, climate: {warmth: 0.52, moisture: 0.3}}
    test: {bearing: 317, sun: {bearing: 229, elevation: 21}, climate: {warmth: 0.62, moisture: 0.87}}
  options:
  - key: sccjwwqp
    correct: true
    data:
      mountains:
      - {magnitude: 0.77, phase: 36, height: 0.36, width: 0.72, shape: 0.8}
      - {magnitude: 1.14, phase: 111, height: 0.46, width: 0.7, shape: 0.01}
      - {magnitude: 1.02, phase: 223, height: 0.57, width: 0.57, shape: 0.34}
      - {magnitude: 1.04, phase: 301, height: 0.56, width: 0.82, shape: 0.81}
  - key: tkjsgtgr
    data:
      mountains:
      - {magnitude: 0.92, phase: 21, height: 0.31, width: 0.88, shape: 0.8}
      - {magnitude: 1.11, phase: 114, height: 0.39, width: 0.77, shape: 0.87}
      - {magnitude: 0.81, phase: 247, height: 0.45, width: 0.67, shape: 0.09}
      - {magnitude: 1.13, phase: 310, height: 0.57, width: 0.77, shape: 0.3}
  - key: wzzvvgzt
    data:
      mountains:
      - {magnitude: 0.76, phase: 26, height: 0.47, width: 0.87, shape: 0.64}
      - {magnitude: 1.12, phase: 117, height: 0.39, width: 0.62, shape: 0.23}
      - {magnitude: 0.77, phase: 221, height: 0.43, width: 0.78, shape: 0.83}
      - {magnitude: 0.93, phase: 298, height: 0.43, width: 0.72, shape: 0.66}
  - key: prhfjvjj
    data:
      mountains:
      - {magnitude: 1.02, phase: 66, height: 0.45, width: 0.85, shape: 0.89}
      - {magnitude: 0.8, phase: 126, height: 0.55, width: 0.55, shape: 0.04}
      - {magnitude: 0.96, phase: 224, height: 0.34, width: 0.8, shape: 0.43}
      - {magnitude: 1.06, phase: 298, height: 0.54, width: 0.62, shape: 0.02}
- key: gqwdwxbd
  part: reserve
  data:
    noise: 969311530
    study: {bearing: 25, sun: {bearing: 326, elevation: 40}, climate: {warmth: 0.85, moisture: 0.64}}
    test: {bearing: 65, sun: {bearing: 143, elevation: 23}, climate: {warmth: 0.98, moisture: 0.07}}
  options:
  - key: dddgnmrx
    correct: true
    data:
      mountains:
      - {magnitude: 1, phase: 45, height: 0.47, width: 0.6, shape: 0.45}
      - {magnitude: 1.05, phase: 129, height: 0.51, width: 0.59, shape: 0.81}
      - {magnitude: 0.74, phase: 244, height: 0.31, width: 0.71, shape: 0.39}
      - {magnitude: 0.89, phase: 325, height: 0.49, width: 0.74, shape: 0.28}
  - key: rjksmdwf
    data:
      mountains:
      - {magnitude: 0.81, phase: 31, height: 0.55, width: 0.59, shape: 0.5}
      - {magnitude: 1, phase: 127, height: 0.57, width: 0.87, shape: 0.88}
      - {magnitude: 1.09, phase: 240, height: 0.48, width: 0.6, shape: 0.05}
      - {magnitude: 0.97, phase: 328, height: 0.45, width: 0.72, shape: 0.9}
  - key: gnpwqbjv
    data:
      mountains:
      - {magnitude: 0.77, phase: 63, height: 0.52, width: 0.65, shape: 0.46}
      - {magnitude: 0.97, phase: 119, height: 0.38, width: 0.6, shape: 0.47}
      - {magnitude: 0.83, phase: 207, height: 0.33, width: 0.59, shape: 0.1}
      - {magnitude: 0.87, phase: 325, height: 0.54, width: 0.87, shape: 0.87}
  - key: ggbcjxwf
    data:
      mountains:
      - {magnitude: 0.97, phase: 50, height: 0.54, width: 0.66, shape: 0.39}
      - {magnitude: 1.04, phase: 113, height: 0.48, width: 0.89, shape: 0.53}
      - {magnitude: 0.74, phase: 201, height: 0.33, width: 0.75, shape: 0.44}
      - {magnitude: 0.97, phase: 310, height: 0.47, width: 0.68, shape: 0.22}
