# The file of this name in ../en explains each part.
sentences:
  TeyaRemoveItem:
    - "(entferne|lösch[e]|nimm) {item} (von|aus) [der|meiner|unserer] ([Einkaufs]liste|[Liste] {name})"
  TeyaReadList:
    - "was (steht|ist) [alles] auf [der|meiner|unserer] ([Einkaufs]liste|[Liste] {name})"
    - "lies [mir|uns] [die|meine|unsere] ([Einkaufs]liste|[Liste] {name}) vor"
    - "(schau|guck|sieh) auf [die|meine|unsere] ([Einkaufs]liste|[Liste] {name})"
  TeyaClearList:
    - "leere [die|meine|unsere] ([Einkaufs]liste|[Liste] {name})"
    - "lösch[e] alles (von|auf|aus) [der|meiner|unserer] ([Einkaufs]liste|[Liste] {name})"
  HassNevermind:
    - "(stopp|stop|ruhe|nichts|abbrechen)"
