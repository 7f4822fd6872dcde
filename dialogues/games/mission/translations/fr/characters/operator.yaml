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
    - "Qu'est-ce que je peux faire pour toi ? Sans courir, de préférence."
  offer:
    - Je pourrais te dire deux mots sur {topics}. Ça te tente ?
    - Vu que le séchoir n'a pas fini, ça t'intéresse, {topics} ?
    - Tu veux que je t'en dise plus sur {topics} ? J'ai jusqu'à dix heures.
    - Ça te dirait, un mot sur {topics} ?
  offer_nothing:
    - Voilà, en gros. Autre chose ?
    - Je n'avais pas autant parlé depuis mars. Il te faut autre chose ?
    - Bon, on a fait le tour. Tu voulais autre chose ?
  help:
    - Doucement. {hint}
    - Pas de panique. Ça n'a jamais servi à rien. {hint}
    - Réfléchissons tranquillement. {hint}
    - Tiens, une idée. {hint}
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
    - "Bien. Je hocherai la tête quand j'aurai la force."
  ack_thanks:
    - Pas de quoi. J'étais là, de toute façon.
    - De rien. Ça fait passer le temps.
    - Ne te fatigue pas, {player}.
    - Je t'en prie.
  ack_no:
    - Comme tu voudras.
    - Entendu. Ça ne se périme pas.
    - Je tâcherai de m'en remettre.
    - Bon, d'accord.
  other:
    - Hum. J'y penserai pendant la nuit. En attendant, questionne-moi donc sur {topic}.
    - Possible. Il reste {topic}, quand tu voudras.
    - Sans doute. Tu pourrais me questionner sur {topic}.
    - Ça, c'est pour les philosophes. Ils sont de nuit. Moi, je fais {topic}.
  other_done:
    - Hum. J'en parlerai aux granulés. Ils savent écouter.
    - Il faut de tout pour faire un monde.
    - Ça ne m'a jamais empêché de dormir.
    - Ma foi, sans doute.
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
  explain:
    - "{line}"
    - Eh bien. {line}
    - Voilà l'affaire. {line}
    - Prends un sac, assieds-toi. {line}
  unknown:
    - Ma foi, je ne sais pas. Je pourrais te dire un mot sur {topics}.
    - Ça, je l'ignore. Je suis meilleur sur {topics}.
    - Je ne sais pas, et les granulés non plus. Essaie {topics}.
  unknown_nothing:
    - Je ne sais pas. C'est reposant, de ne pas savoir.
    - Je ne saurais pas te dire.
  other_joke:
    - Hé, hé. Je rirai pour de bon à la pause.
    - Elle est bonne. Elle me fera la semaine.
  other_compliment:
    - C'est gentil. Je le dirai au séchoir.
    - Eh bien. Voilà qui égaie la journée.
  other_insult:
    - Un chariot m'a déjà dit pire. Ça glisse.
    - La journée est longue, hein ? Assieds-toi un peu.
  other_sorry:
    - Il n'y a pas de mal. La rancune, c'est trop fatigant.
    - Ce n'est rien.
  elsewhere:
    - Pour {topic}, il faudrait voir {name}. Rien ne presse.
    - Je laisse {topic} à {name}. Ça m'évite de marcher.
  reminder:
    - "À ce qu'en dit {name} : {line}"
  elaborate_nothing:
    - On est au fond du sac.
    - Non, il n'y a rien de plus.
  clarify_leaving:
    - Tu t'en vas déjà ?
  other_pleased:
    - Ça fait plaisir. J'ai failli lever un sourcil, moi aussi.
    - Voilà le bon esprit. Ménage-toi quand même.
    - Eh bien, tant mieux. Je le noterai au registre.
  other_bored:
    - Ça passe. Les dix premières années sont les plus longues.
    - Je fais souvent cet effet. Encore un peu de patience.
    - Prends un sac. Assis, tout passe plus vite.
  other_uneasy:
    - C'est bien naturel. Respire lentement. J'ai de l'avance, là-dessus.
    - Je sais. Il y a des choses qui passent mal.
    - Doucement, {player}. Ici, tu es tranquille.
  other_disbelief:
    - Doute, va. Je n'ai pas l'énergie d'inventer.
    - C'est ce que je disais, au début. On s'y fait.
    - On peut ne pas être d'accord. Il y a de la place, entre les silos.
  other_agreement:
    - Eh bien voilà.
    - Tu as compris plus vite que moi.
    - Deux personnes du même avis. C'est presque une réunion.
  other_personal:
    - Ah oui ? Je m'en souviendrai. J'ai de la place.
    - Tiens donc. Merci de me le dire. Les granulés ne se confient jamais.
    - Voilà que je te connais un peu mieux, {player}.
  other_remark:
    - Il y a peut-être du vrai.
    - Hm. J'y repenserai en rentrant.
    - Ça se tient. Je le dirai au séchoir.
    - Tu remarques des choses. Ça commence comme ça.
    - Bon, c'est dit. Je laisse décanter.
  other_request:
    - Vaut mieux pas. Il y aurait un formulaire, et il faudrait que je le trouve.
    - Pas aujourd'hui, hélas. Tu as un oncle qui attend.
    - Je dirais bien oui, mais ça dépasse mon badge.
    - Non, mais c'était gentiment demandé.
    - On va laisser ça. La journée est déjà bien remplie.
  clarify_action:
    - Y a pas le feu. C'est bien « {action} » que tu veux ?
  clarify_serious:
    - Prends ton temps. C'est pour de bon, oui ou non ?
hears:
  sorry:
    does: s'excuse
acts:
  pass_on_apology:
    does: transmettre les excuses à qui de droit
    replies:
      - Je renvoie ça par les tuyaux. Tout le monde l'aura pour le goûter. C'est réparé.
  gossip:
    does: rapporter ce qu'on dit de vos manières
    replies:
      - Il paraît que l'un de vous a été malpoli. Ça m'arrive par les tuyaux. Dis pardon, et je transmettrai.
  note_name:
    replies:
      - "{player}, hein ? Je m'en souviendrai. J'ai le temps."
