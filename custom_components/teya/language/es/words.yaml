# The file of this name in ../en explains each part.
openers: [hey, oye, hola, teya, taya, tella, eh, ah, ok, vale, "y"]
and: ["y", e]
compounds: [y medio, y media]
articles: [el, la, los, las, más, algo de, también]
doubtful:
  [eso, esto, lo, todo, todos, que, ingredientes, "no", mejor, si, cuando, luego, pero, o, yo, me,
   para, lista, temporizador, añade, pon, enciende, apaga,
   otra, vez, eh]
not_labels: [un, otro, nuevo, primer, primero, segundo, último, siguiente]
choosing: [el, la, los, las, de, del, por, favor]
agreeing: [sí, claro, vale, eso]
confirming:
  [he, ha, se, está, un, el, la, los, las, de, a, en, tu, para, "y", ya, añadido, agregado,
   puesto, hecho, listo, vale]
list: [lista]
shopping: [compra, compras]
timer: [temporizador]
