# Neutral wordings that a game inherits for every reply its characters leave out.
# No wording puts "de" or "à" before a topic: topics begin with their own article.
greet:
  - Bonjour, {player}.
  - Bienvenue, {player}.
  - Ah, bonjour, {player}.
greet_again:
  - Rebonjour.
  - Bonjour encore, {player}.
  - Oui, bonjour.
ask_task:
  - Que puis-je faire pour vous ?
  - Comment puis-je vous aider ?
  - Que voulez-vous savoir ?
offer:
  - Voulez-vous en savoir plus sur {topics} ?
  - Souhaitez-vous quelques mots sur {topics} ?
  - Puis-je vous renseigner sur {topics} ?
offer_nothing:
  - Autre chose ?
  - Vous faut-il autre chose ?
  - Avez-vous une autre question ?
help:
  - Voici un indice. {hint}
  - Ceci peut vous aider. {hint}
  - Je vous mets sur la voie. {hint}
help_leaving:
  - Avant de partir, encore une chose. {hint}
  - Attendez, nous n'avons pas fini. {hint}
  - Un instant, il manque encore quelque chose. {hint}
help_done:
  - Vous avez ce qu'il vous faut. Dites au revoir quand vous voulez.
  - Il ne manque plus rien. Vous pouvez dire au revoir.
  - Nous avons vu l'essentiel. Dites au revoir quand vous voudrez partir.
hint:
  - Vous pourriez m'interroger sur {topic}.
  - Posez-moi une question sur {topic}.
  - Il vous reste à vous renseigner sur {topic}.
ack:
  - Je vois.
  - D'accord.
  - Entendu.
ack_thanks:
  - Je vous en prie.
  - Avec plaisir.
  - De rien.
ack_no:
  - Pas de problème.
  - Comme vous voulez.
  - Très bien.
other:
  - Là, je ne peux pas vous aider, mais vous pouvez m'interroger sur {topic}.
  - "Revenons à notre sujet : {topic}."
  - Je n'en sais rien. En revanche, je peux vous renseigner sur {topic}.
other_done:
  - Là, je ne peux pas vous aider.
  - Je n'en sais pas grand-chose.
  - Je ne saurais pas vous renseigner là-dessus.
clarify:
  - Vous voulez dire {topic} ?
  - Votre question porte sur {topic} ?
  - Cela concerne {topic} ?
clarify_between:
  - Vous voulez dire {topics} ?
  - Est-ce plutôt {topics} ?
  - Votre question porte sur {topics} ?
clarify_leaving:
  - C'est un au revoir ?
  - C'est déjà l'heure de partir ?
  - Alors, on se quitte là ?
clarify_nothing:
  - Pouvez-vous le dire autrement ?
  - Je n'ai pas compris. Pouvez-vous employer d'autres mots ?
  - Pardon, pouvez-vous reformuler ?
repeat:
  - "Je répète : {line}"
  - Bien sûr. {line}
  - Encore une fois. {line}
quit:
  - Au revoir, {player}.
  - À bientôt, {player}.
  - Bonne continuation. Au revoir.
quit_early:
  - Au revoir. Revenez quand vous voudrez terminer.
  - Entendu, au revoir. Il restera des choses à voir à votre retour.
  - Nous n'avons pas tout à fait fini, mais à bientôt.
or: [ou]
"yes": [oui]
"no": [non]
help_stuck:
  - Il reste quelque chose à découvrir, mais je ne dirai pas quoi.
  - Tout n'a pas encore été dit.
elaborate_nothing:
  - C'est tout ce que je peux en dire.
  - Je n'ai rien à ajouter là-dessus.
unknown:
  - Ça, je ne sais pas. Un mot sur {topics} ?
  - Je n'en sais rien, hélas. Je peux en dire plus sur {topics}, d'accord ?
  - Là, je sèche. J'en sais plus sur {topics}, si ça peut aider ?
unknown_nothing:
  - Ça, je ne sais pas.
  - Je n'en sais rien, hélas.
  - Là, je sèche.
other_joke:
  - Très drôle.
  - Ha ! Je la retiens, celle-là.
  - Nous avons un comique.
other_compliment:
  - C'est gentil.
  - Merci, ça fait plaisir.
  - C'est trop d'honneur.
other_insult:
  - Ce n'était pas nécessaire.
  - Ce n'est pas gentil.
  - Je vais faire comme si je n'avais rien entendu.
other_sorry:
  - Ce n'est rien.
  - Il n'y a pas de mal.
  - N'en parlons plus.
other_pleased:
  - Tant mieux.
  - Ça fait plaisir à entendre.
other_bored:
  - Encore un peu de patience.
  - D'accord, avançons.
other_uneasy:
  - Je comprends que ça fasse cet effet.
  - Ce n'est pas très réjouissant, en effet.
other_disbelief:
  - On a le droit d'en douter.
  - C'est comme ça que je le vois, en tout cas.
other_agreement:
  - Bien, on se comprend.
  - Nous sommes d'accord.
other_personal:
  - Ah bon ? Merci de me le dire.
  - Voilà, on se connaît un peu mieux.
other_remark:
  - Ce n'est peut-être pas faux.
  - J'en prends note.
  - C'est une façon de voir les choses.
other_request:
  - Pas pour l'instant, je le crains.
  - Ce n'est pas possible ici, malheureusement.
clarify_action:
  - Pour être sûr, c'est bien « {action} » ?
  - C'est bien « {action} » ?
clarify_serious:
  - Pour de bon ? Oui ou non ?
  - C'est décidé ? Oui ou non ?
elsewhere:
  - Pour ça, il faut demander à {name}.
  - C'est une question pour {name}.
  - "{name} en sait plus que moi là-dessus."
elsewhere_herself:
  - Ce sera pour une autre fois.
  - Ce n'est pas le moment.
reminder:
  - "{name} l'a dit : « {line} »"
  - "Comme le disait {name} : « {line} »"
reminder_herself:
  - "Comme je le disais : {line}"
  - Petit rappel. {line}
clarify_thing:
  - Lequel, au juste ?
  - Lequel ?
clarify_text:
  - J'écoute.
  - Oui ? J'écoute.
clarify_number:
  - Ce nombre ne va pas. Il en faut un autre.
  - Il me faut un nombre entier raisonnable.
clarify_range:
  - "Il me faut un nombre entier de {min} à {max}."
  - "Ce doit être entre {min} et {max}. Combien ?"
