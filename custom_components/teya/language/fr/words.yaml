# The file of this name in ../en explains each part.
openers: [hey, hé, dis, teya, taya, théa, euh, ah, ok, et, alors]
and: [et]
compounds: [et demi]
articles: [du, de la, des, le, la, les, aussi]
doubtful:
  [ça, cela, ceci, tout, tous, ce, ingrédients, pas, non, plutôt, si, quand, puis, mais, ou, je,
   nous, tu, moi, pour, liste, minuteur, ajoute, mets, allume, éteins,
   encore, euh]
not_labels: [un, autre, nouveau, premier, deuxième, second, dernier, prochain]
choosing: [le, la, les, du, de, des, celui, celle, s'il, te, plaît]
agreeing: [oui, ouais, d'accord]
confirming:
  [j'ai, c'est, est, a, été, un, le, la, les, du, des, de, à, ta, votre, sur, pour, et, ajouté,
   mis, réglé, lancé, fait, voilà, d'accord]
list: [liste]
shopping: [courses, achats]
timer: [minuteur]
