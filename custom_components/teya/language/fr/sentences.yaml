# The file of this name in ../en explains each part.
sentences:
  TeyaRemoveItem:
    - "(retire|enlève|supprime) {item} de (la|ma|notre) liste [de courses|[de] {name}]"
  TeyaReadList:
    - "(qu'y a-t-il|qu'est-ce qu'il y a|qu'il y a|il y a quoi) (sur|dans) (la|ma|notre) liste [de courses|[de] {name}]"
    - "lis[-moi| moi] (la|ma|notre) liste [de courses|[de] {name}]"
  TeyaClearList:
    - "(vide|efface) (la|ma|notre) liste [de courses|[de] {name}]"
  HassNevermind:
    - "(stop|arrête|silence)"
