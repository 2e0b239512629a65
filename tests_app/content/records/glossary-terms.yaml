- language: ar
  english: blue
  stems: أزرق, زرقاء
- language: ar
  english: circle
  stems: دائر
- language: ar
  english: cross
  stems: زائد
- language: ar
  english: green
  stems: أخضر, خضراء
- language: ar
  english: purple
  stems: بنفسجي
- language: ar
  english: red
  stems: أحمر, حمراء
- language: ar
  english: square
  stems: مربع
- language: ar
  english: star
  stems: نجم
- language: ar
  english: triangle
  stems: مثلث
- language: ar
  english: yellow
  stems: أصفر, صفراء
- language: de
  english: blue
  stems: blau
- language: de
  english: circle
  stems: kreis
- language: de
  english: cross
  stems: plus, kreuz
- language: de
  english: green
  stems: grün
- language: de
  english: purple
  stems: violett, lila
- language: de
  english: red
  stems: rot
- language: de
  english: square
  stems: quadrat
- language: de
  english: star
  stems: stern
- language: de
  english: triangle
  stems: dreieck
- language: de
  english: yellow
  stems: gelb
- language: ja
  english: blue
  stems: 青
- language: ja
  english: circle
  stems: 丸, 円
- language: ja
  english: cross
  stems: 十字
- language: ja
  english: green
  stems: 緑
- language: ja
  english: purple
  stems: 紫
- language: ja
  english: red
  stems: 赤
- language: ja
  english: square
  stems: 四角, 正方形
- language: ja
  english: star
  stems: 星
- language: ja
  english: triangle
  stems: 三角
- language: ja
  english: yellow
  stems: 黄
