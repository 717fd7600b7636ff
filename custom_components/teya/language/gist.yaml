# The words that tell what a remembered sentence says, in each language that memories are compared
# in. A text is read in the language that it has most of these from. In any other language,
# duplicates and search still work, and only the model can tell that a belief has changed.
#
# small      carry no meaning of their own
# asking     open a question
# chat       make up small talk
# negating   turn a sentence round
# changing   say that things used to be otherwise
# liking     count as one word, and `disliking` as that word negated
# being      stand between a thing and its value
# one_value  are things that have one value at a time
# joining    make a list
# self, us   are the speaker, and the family
# bidding    open a request for words, not for an action
en:
  small: >-
    a, an, the, this, that, these, those, it, its, he, she, they, him, her, them, his, their, you,
    your, me, s, m, re, ve, ll, d, am, be, been, was, were, do, does, did, has, have, had, can,
    could, will, would, should, shall, to, of, in, on, at, for, from, with, by, about, as, into, or,
    but, so, if, than, then, there, here, very, really, much, a lot, at all, also, too, just, still,
    again, always, usually, every, each, some, any, something, anything, everything, thing, things,
    please, remember, forget, know, teya
  asking: what, when, where, who, whom, whose, which, why, how
  chat: >-
    hello, hi, hey, bye, goodbye, good, morning, afternoon, evening, night, thanks, thank, yes, yeah,
    okay, ok, well, oh, wow, fine, great, nice, cool, funny, silly, interesting, right, sure, sorry,
    see, later, soon, mind, bored, tired, hungry, home, back, doing, going, today, day, joke, story,
    help, awesome, perfect, sounds, best, all, one, more, another, weather, lovely, welcome, idea
  negating: >-
    not, no, never, doesn't, don't, didn't, isn't, aren't, wasn't, can't, cannot, won't, hasn't,
    haven't, doesnt, dont, isnt, no longer, stopped, has stopped, quit, gave up, has given up
  changing: now, any more, anymore, any longer, no longer, these days, nowadays, stopped, has stopped, quit, gave up, has given up
  liking: like, likes, liked, liking, love, loves, enjoy, enjoys, adores, fond of
  disliking: dislike, dislikes, hate, hates, can't stand, has gone off
  being: is, are
  one_value: favourite, favorite, password, code, pin, number, size, address
  joining: and, or, but, as well as, plus
  self: i, my, mine, myself
  us: we, our, ours, us
  bidding: tell, say, suggest, recommend, give, explain, describe, name, sing, spell, translate, make up, write, read
de:
  small: >-
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, er, sie, es, ihn, ihm, ihr, ihre,
    sein, seine, du, dich, dir, dein, mir, mich, sich, bin, bist, war, waren, hat, habe, haben,
    hast, kann, kannst, soll, wird, zu, zum, zur, von, vom, in, im, an, am, auf, für, mit, bei,
    beim, über, oder, aber, dass, sehr, auch, noch, immer, jeden, etwas, alles, bitte, gar, merk,
    vergiss, weißt
  asking: was, wann, wo, wer, wen, wem, welche, welcher, welches, welchen, warum, wie
  chat: >-
    hallo, tschüss, gute, guten, gut, morgen, abend, nacht, danke, ja, super, toll, schön, geht,
    lustig, müde, heute, witz, geschichte, bis, später, klar
  negating: nicht, kein, keine, keinen, keinem, nie, nein
  changing: jetzt, mehr, nun, inzwischen, neuerdings
  liking: mag, mögen, liebt, liebe, lieben, gern, gerne
  disliking: hasst, hasse, hassen
  being: ist, sind, lautet
  one_value: lieblingsfarbe, lieblingsessen, lieblingstier, passwort, code, pin, nummer, größe, schuhgröße, adresse
  joining: und, oder, aber, sowie
  self: ich, mein, meine, meinen, meinem, meiner
  us: wir, uns, unser, unsere, unseren, unserem
  bidding: sag, erzähl, erzähle, schlag, empfiehl, gib, erklär, erkläre, nenn, nenne, sing, übersetze
fr:
  small: >-
    le, la, les, l, un, une, des, du, de, d, ce, c, cette, ça, il, elle, ils, elles, lui, leur, son,
    sa, ses, se, s, tu, te, t, toi, vous, me, m, moi, y, en, suis, es, était, a, ai, as, ont, peut,
    peux, doit, à, au, aux, dans, sur, pour, avec, chez, par, ou, mais, que, qu, très, beaucoup,
    aussi, encore, toujours, chaque, tout, tous, plaît, oublie, sais
  asking: quoi, quand, où, qui, quel, quelle, quels, quelles, pourquoi, comment, combien
  chat: >-
    bonjour, bonsoir, salut, revoir, bonne, bon, nuit, merci, oui, bien, va, super, drôle, fatigué,
    aujourd'hui, blague, histoire, accord
  negating: ne, n, pas, jamais, aucun, aucune, non, a arrêté
  changing: maintenant, plus, désormais, a arrêté
  liking: aime, aiment, adore, adorent
  disliking: déteste, détestent
  being: est, sont
  one_value: préféré, préférée, mot de passe, code, numéro, taille, pointure, adresse
  joining: et, ou, mais
  self: je, j, mon, ma, mes
  us: nous, on, notre, nos
  bidding: dis, raconte, propose, suggère, recommande, donne, explique, chante, traduis
es:
  small: >-
    el, la, los, las, lo, un, una, unos, unas, este, esta, eso, él, ella, ellos, le, les, su, sus,
    se, tú, te, me, está, están, estoy, estás, soy, era, ha, he, han, hay, tiene, tengo, puede,
    puedes, a, al, de, del, en, con, por, para, sobre, o, pero, que, qué, muy, mucho, también,
    siempre, cada, algo, todo, todos, favor, olvida, sabes
  asking: cuándo, dónde, quién, cuál, cómo, cuánto
  chat: >-
    hola, adiós, buenos, buenas, días, tardes, noches, gracias, sí, bien, vale, genial, gracioso,
    cansado, hoy, chiste, cuento, hasta, luego, tal
  negating: no, nunca, ningún, ninguna, ha dejado de, dejó de
  changing: ahora, ya, ha dejado de, dejó de
  liking: gusta, gustan, encanta, encantan, adora
  disliking: odia, odio, detesta
  being: es, son
  one_value: favorito, favorita, preferido, contraseña, código, número, talla, dirección
  joining: y, o, pero
  self: yo, mi, mis
  us: nosotros, nos, nuestro, nuestra, nuestros
  bidding: dime, cuéntame, cuenta, sugiere, recomienda, dame, explica, canta, traduce
ru:
  small: >-
    это, этот, эта, он, она, оно, они, его, её, их, ему, ей, ты, тебя, тебе, вы, мне, был, была,
    были, есть, будет, может, в, во, на, у, к, с, со, о, об, из, от, по, для, за, про, или, но, а,
    же, ли, бы, очень, тоже, ещё, всегда, каждый, всё, все, пожалуйста, запомни, забудь, знаешь,
    помнишь
  asking: что, чего, когда, где, куда, кто, кого, какой, какая, какое, какие, почему, как, сколько
  chat: >-
    привет, пока, доброе, добрый, спокойной, утро, день, вечер, ночи, спасибо, да, хорошо, отлично,
    дела, смешно, устал, устала, сегодня, анекдот, сказку, ладно
  negating: не, нет, никогда, перестал, перестала, бросил, бросила
  changing: теперь, больше, уже, перестал, перестала, бросил, бросила, разлюбил, разлюбила
  liking: любит, люблю, любят, нравится, нравятся, обожает
  disliking: ненавидит, ненавижу, разлюбил, разлюбила
  being: —
  one_value: любимый, любимая, любимое, пароль, код, номер, размер, адрес
  joining: и, или, но
  self: я, меня, мой, моя, моё, мои
  us: мы, нас, нам, наш, наша, наше, наши
  bidding: скажи, расскажи, предложи, посоветуй, дай, объясни, назови, спой, переведи
zh:
  small: >-
    的, 了, 吗, 呢, 吧, 啊, 在, 有, 他, 她, 它, 你, 这, 那, 个, 很, 也, 都, 会, 要, 对, 非常,
    请, 记住, 忘记
  asking: 什么, 哪里, 哪, 谁, 怎么, 为什么, 几, 多少
  chat: 你好, 再见, 早上好, 晚安, 谢谢, 好, 今天, 笑话, 故事, 哈哈
  negating: 不, 没, 不再
  changing: 现在, 不再, 已经
  liking: 喜欢, 爱
  disliking: 讨厌
  being: 是
  one_value: 最喜欢, 密码, 号码, 尺码, 地址
  joining: 和
  self: 我
  us: 我们, 咱们
  bidding: 告诉, 说, 讲, 推荐, 建议, 解释
