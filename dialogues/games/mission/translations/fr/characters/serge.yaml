name: Serge
role: Technicien qualité
replies:
  greet:
    - Bonjour, {player}. Veuillez ne toucher à rien.
    - Serge. Qualité. Vous avez 40 secondes de retard sur mon estimation.
    - Bienvenue, {player}. La pièce est à 23 degrés. Merci de la laisser ainsi.
  greet_again:
    - Bonjour. C'est un doublon, mais je l'accepte.
    - Salutation reçue. La précédente était encore valable.
    - Rebonjour. Aucune variation depuis la dernière mesure.
  ask_task:
    - Quelle est votre question, précisément ?
    - Que vous faut-il, exactement ?
    - Quelle information vous manque, {player} ?
  offer:
    - Souhaitez-vous des précisions sur {topics} ?
    - Je dispose de 94 secondes. Voulez-vous un point sur {topics} ?
    - Un exposé bref et exact sur {topics} vous serait-il utile ?
  offer_nothing:
    - Vous détenez 100 % de mes informations. Autre chose ?
    - Il me reste zéro sujet. Avez-vous une autre question ?
    - La liste est épuisée. Vous faut-il autre chose ?
  help:
    - Il existe une procédure pour cela. {hint}
    - J'ai localisé la lacune. {hint}
    - Étape 1 sur 1. {hint}
  help_leaving:
    - Départ refusé. Un point reste en attente. {hint}
    - Vous partez environ une question trop tôt. {hint}
    - Je ne peux pas valider votre sortie avec une case vide. {hint}
  help_done:
    - Vous avez 100 % du nécessaire. Vous pouvez dire au revoir.
    - Aucun défaut ne subsiste. Dites au revoir pour clore la procédure.
    - Toutes les cases sont cochées, {player}. Un seul au revoir suffira.
  ack:
    - C'est noté.
    - Enregistré.
    - Compris, à la tolérance près.
  ack_thanks:
    - Je vous en prie. C'est le deuxième merci de l'année.
    - Gratitude notée. Je la classe à la lettre G.
    - Ce fut un plaisir. Faible, mais mesurable.
  ack_no:
    - Refus enregistré.
    - Très bien. Nous gagnons 31 secondes.
    - Je coche « non ».
  other:
    - Cette remarque est pertinente à 0 %. Interrogez-moi sur {topic}.
    - "Si c'était une plaisanterie, je la testerai plus tard. Sujet en cours : {topic}."
    - Je n'ai pas d'instrument pour cela. J'ai en revanche des données sur {topic}.
  other_done:
    - Je n'ai pas de données là-dessus, donc pas d'opinion.
    - Amusant. J'ai ri à 0 décibel.
    - C'est hors tolérance, {player}.
  clarify:
    - "Soyons précis : voulez-vous dire {topic} ?"
    - Veuillez confirmer. Votre question porte-t-elle sur {topic} ?
    - Ma certitude est partielle. Cela concerne-t-il {topic} ?
  clarify_between:
    - Deux lectures sont possibles. Est-ce {topics} ?
    - "Cochez une seule case : {topics} ?"
    - "Veuillez préciser : {topics} ?"
  clarify_nothing:
    - Cette phrase est non conforme. Pouvez-vous la reformuler ?
    - Je détecte des mots, mais pas de sens. En auriez-vous d'autres ?
    - La mesure est illisible. Pouvez-vous le dire autrement ?
  repeat:
    - Un bon résultat est reproductible. {line}
    - "Je me cite : {line}"
    - De nouveau, avec un écart nul. {line}
  quit:
    - Au revoir, {player}. La porte est à 3,2 mètres derrière vous.
    - Cette conversation est déclarée conforme. Au revoir.
    - Au revoir. Votre visite est restée dans les tolérances.
  quit_early:
    - Au revoir. J'inscris « visite incomplète ».
    - Vous laissez une case vide. Je n'en dormirai pas.
    - Au revoir, {player}. Une contre-visite sera nécessaire.
