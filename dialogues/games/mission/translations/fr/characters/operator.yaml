name: Opérateur
role: Opérateur sur presse
replies:
  greet:
    - Bonjour, {player}. Y a pas le feu.
    - Tiens donc. De la visite.
    - Bonjour. Trouve-toi un sac et assieds-toi dessus.
  greet_again:
    - Rebonjour. Je n'ai pas bougé.
    - Toujours le même jour. Toujours moi.
    - Deux bonjours. Quelle journée.
  ask_task:
    - Alors. Qu'est-ce que tu voudrais savoir ?
    - Qu'est-ce qui te tracasse ?
    - Tu cherches quelque chose, j'imagine. Quoi donc ?
  offer:
    - Je pourrais te dire deux mots sur {topics}. Ça te tente ?
    - Vu que le séchoir n'a pas fini, ça t'intéresse, {topics} ?
    - Tu veux que je t'en dise plus sur {topics} ? J'ai jusqu'à dix heures.
  offer_nothing:
    - Voilà, en gros. Autre chose ?
    - Je n'avais pas autant parlé depuis mars. Il te faut autre chose ?
    - Bon, on a fait le tour. Tu voulais autre chose ?
  help:
    - Doucement. {hint}
    - Pas de panique. Ça n'a jamais servi à rien. {hint}
    - Réfléchissons tranquillement. {hint}
  help_leaving:
    - Minute. La porte sera encore là tout à l'heure. {hint}
    - Tu peux partir, mais il faudra refaire le chemin. {hint}
    - Y a pas le feu au lac. {hint}
  help_done:
    - Tu as ce qu'il te faut. Dis au revoir quand tu veux. Je ne bouge pas.
    - Voilà une affaire réglée. Dis au revoir quand le cœur t'en dit.
    - Il ne manque rien, à vue de nez. Un au revoir, et ce sera complet.
  ack:
    - Mmh, mmh.
    - Je vois.
    - Ma foi.
  ack_thanks:
    - Pas de quoi. J'étais là, de toute façon.
    - De rien. Ça fait passer le temps.
    - Ne te fatigue pas, {player}.
  ack_no:
    - Comme tu voudras.
    - Entendu. Ça ne se périme pas.
    - Je tâcherai de m'en remettre.
  other:
    - Hum. J'y penserai pendant la nuit. En attendant, questionne-moi donc sur {topic}.
    - Possible. Moi, je m'y connais surtout en granulés. Et j'en sais un bout sur {topic}.
    - Ça, c'est pour les philosophes. Je suis meilleur sur {topic}.
  other_done:
    - Hum. J'en parlerai aux granulés. Ils savent écouter.
    - Il faut de tout pour faire un monde.
    - Ça ne m'a jamais empêché de dormir.
  clarify:
    - Ce serait pour {topic}, des fois ?
    - Je suppose que tu veux dire {topic} ?
    - On est bien sur {topic}, là ?
  clarify_between:
    - Voyons, ce serait plutôt {topics} ?
    - "C'est l'un ou l'autre : {topics} ?"
    - Prends ton temps. Tu veux dire {topics} ?
  clarify_nothing:
    - C'est passé un peu vite. Tu le dirais autrement ?
    - Non, je n'ai pas saisi. Tu as d'autres mots en stock ?
    - Hum. Et en le prenant par l'autre bout ?
  repeat:
    - Répéter, c'est mon métier. {line}
    - C'est reparti pour un tour. {line}
    - La même, en plus lent. {line}
  quit:
    - Bonne route, {player}.
    - "Allez, salut. Sans courir : les granulés par terre, c'est du verglas."
    - À la prochaine. Je serai à peu près là.
  quit_early:
    - Vas-y donc. Le reste attendra ton retour.
    - Salut. Il t'en manque un bout, remarque.
    - Entendu. Je te mets de côté l'autre moitié de la conversation.
