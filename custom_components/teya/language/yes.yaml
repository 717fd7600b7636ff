# "Yes" in the languages that have no folder, since code and not the model checks for it.
af: ja
ar: نعم, أجل, ايوه
bg: да
bn: হ্যাঁ
ca: sí, d'acord
cs: ano, jo
cy: ie, iawn
da: ja
el: ναι
et: jah
eu: bai
fa: بله, آره
fi: kyllä, joo
ga: sea, tá
gl: si
gu: હા
he: כן
hi: हाँ, हां, जी हाँ
hr: da
hu: igen
hy: այո
id: ya, iya
is: já
it: sì, si, certo, va bene
ja: はい, うん
ka: კი, დიახ
kn: ಹೌದು
ko: 네, 예, 응
kw: ya
lb: jo
lt: taip
lv: jā
ml: അതെ
mn: тийм
ms: ya
nb: ja
ne: हो, हजुर
nl: ja, graag, zeker
pa: ਹਾਂ
pl: tak
pt: sim, claro
ro: da
sk: áno
sl: ja, da
sr: да, da
sv: ja
sw: ndiyo
ta: ஆம், ஆமாம்
te: అవును
th: ใช่, ครับ, ค่ะ
tr: evet
uk: так
ur: ہاں, جی ہاں
vi: có, vâng
zh: 是, 是的, 对, 對, 好, 好的, 係
