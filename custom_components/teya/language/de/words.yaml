# The file of this name in ../en explains each part.
openers: [hey, hallo, teya, taya, teja, thea, ja, äh, ähm, ok, okay, und, also]
and: [und, sowie]
compounds: [und ein halb]
articles: [etwas, der, die, das, den, mehr, bitte, uns, mir, noch, auch]
doubtful:
  [es, dies, alles, alle, was, zutaten, nicht, nichts, kein, keine, keinen, nein, statt, wenn,
   dann, aber, oder, ich, wir, du, mir, für, von, liste, timer, stell, stelle, mach, schalte,
   muss, müssen, soll, sollen, kommt, gehört, schau, guck, sieh, wieder, äh, ähm, mal, steht, ist]
not_labels:
  [ein, einen, neuer, neuen, anderer, anderen, weiteren, erster, ersten, zweiter, zweiten,
   letzten, nächsten]
choosing: [der, die, das, den, bitte, für, über, ich, meine]
agreeing: [ja, genau, richtig, okay]
confirming:
  [ich, habe, ist, sind, wurde, steht, jetzt, ein, einen, der, die, das, deine, deiner, zur, auf,
   für, und, hinzugefügt, gesetzt, gestellt, erledigt, okay, klar]
list: [liste, einkaufsliste]
shopping: [einkauf, einkäufe, einkaufen, einkaufsliste, einkaufszettel]
timer: [timer]
