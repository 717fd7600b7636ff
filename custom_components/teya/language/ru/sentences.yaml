# The file of this name in ../en explains each part.
sentences:
  TeyaRemoveItem:
    - "(удали|убери) {item} из [моего|нашего] списка [покупок|{name}]"
  TeyaReadList:
    - "что [у меня|у нас] в [моём|моем|нашем] списке [покупок|{name}]"
    - "(прочитай|прочти) [мой|наш] список [покупок|{name}]"
  TeyaClearList:
    - "очисти [мой|наш] список [покупок|{name}]"
  HassIncreaseTimer:
    - "(добавь|прибавь) {timer_minutes:minutes} минут[у|ы] к таймеру"
  HassNevermind:
    - "(стоп|хватит|тихо|спасибо)"
