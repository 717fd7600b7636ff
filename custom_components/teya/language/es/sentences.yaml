# The file of this name in ../en explains each part.
sentences:
  TeyaRemoveItem:
    - "(quita|elimina|borra) {item} de (la|mi|nuestra) lista [de la compra|de compras|[de] {name}]"
  TeyaReadList:
    - "(qué|que) (hay|tengo|tenemos) en (la|mi|nuestra) lista [de la compra|de compras|[de] {name}]"
    - "(lee|léeme|dime) (la|mi|nuestra) lista [de la compra|de compras|[de] {name}]"
  TeyaClearList:
    - "(vacía|limpia) (la|mi|nuestra) lista [de la compra|de compras|[de] {name}]"
  HassNevermind:
    - "(para|basta|silencio|nada)"
