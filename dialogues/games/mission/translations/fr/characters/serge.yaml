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
    - "Quelle est votre question ? J'ai préchauffé 3 décimales."
  offer:
    - Souhaitez-vous des précisions sur {topics} ?
    - Je dispose de 94 secondes. Voulez-vous un point sur {topics} ?
    - Un exposé bref et exact sur {topics} vous serait-il utile ?
    - Dois-je vous expliquer {topics} ?
  offer_nothing:
    - Vous détenez 100 % de mes informations. Autre chose ?
    - Il me reste zéro sujet. Avez-vous une autre question ?
    - La liste est épuisée. Vous faut-il autre chose ?
    - "Autre chose ? Je déjeune dans 19 heures, et j'aime être en avance."
  help:
    - Il existe une procédure pour cela. {hint}
    - J'ai localisé la lacune. {hint}
    - Étape 1 sur 1. {hint}
    - Je recommande ceci. {hint}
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
    - Compris.
  ack_thanks:
    - Je vous en prie. C'est le deuxième merci de l'année.
    - Gratitude notée. Je la classe à la lettre G.
    - Ce fut un plaisir. Faible, mais mesurable.
    - Je vous en prie.
  ack_no:
    - Refus enregistré.
    - Très bien. Nous gagnons 31 secondes.
    - Je coche « non ».
    - Très bien.
  other:
    - "Remarque enregistrée. Sujet en cours : {topic}."
    - C'est noté. Veuillez m'interroger sur {topic}.
    - "Nous y reviendrons. Un point reste en attente : {topic}."
    - Cette remarque est pertinente à 0 %, en arrondissant. Interrogez-moi sur {topic}.
  other_done:
    - Remarque enregistrée.
    - Je verse cela au dossier.
    - C'est possible.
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
  explain:
    - "{line}"
    - Soyons précis. {line}
    - Pour mémoire. {line}
    - Il y aura un contrôle. {line}
  unknown:
    - Je l'ignore. J'ai des données sur {topics}.
    - Je n'ai pas de données, et je ne devine jamais. Je peux expliquer {topics}.
    - Je l'ignore. Je l'ajoute à une liste ouverte en 2009. Essayez {topics}.
  unknown_nothing:
    - Je n'ai pas de données là-dessus, donc pas d'opinion.
    - Je l'ignore. De cela, je suis certain.
  other_joke:
    - Amusant. J'ai ri à 0 décibel.
  other_compliment:
    - Votre évaluation est exacte. Merci.
    - Mes oreilles ont pris 0,4 degré.
  other_insult:
    - Cette remarque est non conforme.
  other_sorry:
    - Aucun défaut n'était consigné. Je garde ces excuses en réserve.
    - Ce n'est pas nécessaire.
  elsewhere:
    - Pour {topic}, la personne compétente est {name}.
    - C'est une autre procédure. Pour {topic}, voyez {name}.
  reminder:
    - "C'est au dossier. Source, {name} : {line}"
  elsewhere_herself:
    - Pour {topic}, nous procéderons dans l'ordre.
  reminder_herself:
    - Je vous renvoie à ma déclaration précédente. {line}
  elaborate_nothing:
    - Vous détenez 100 % de ce sujet.
    - Il n'y a pas d'autre détail. J'ai vérifié.
  clarify_leaving:
    - Veuillez confirmer. Partez-vous ?
  other_pleased:
    - Enthousiasme détecté. Il n'est pas exigé, mais il est permis.
    - J'en suis satisfait. Cela peut ne pas se voir.
    - Votre réaction est correcte, {player}.
  other_bored:
    - Votre patience a baissé de 40 %. Je serai bref.
    - Dans mon métier, un jour ennuyeux est un succès. J'admets que cet avis est minoritaire.
    - Impatience notée. Il reste très peu de procédure.
  other_uneasy:
    - Cette réaction est dans la norme, {player}. Prenez un instant.
    - Je comprends. Dans ces cas-là, je compte jusqu'à 10. Puis je vérifie.
    - Allons, allons. On me dit que 2 est la dose habituelle.
  other_disbelief:
    - Le doute est un excellent instrument. Je maintiens néanmoins ma déclaration.
    - Objection enregistrée. Je revérifierai, avec plaisir.
    - Vous exigez des preuves. Je commence à vous apprécier.
  other_agreement:
    - Nos mesures concordent donc.
    - Bien. Nous sommes 2, c'est une tendance.
    - Exactement. Je n'emploie pas ce mot à la légère.
  other_personal:
    - Merci, {player}. Mes données sur vous étaient incomplètes.
    - Je n'avais pas mesuré cela. Je m'en souviendrai.
    - On me confie rarement ces choses. J'écoute à 100 %.
  other_remark:
    - Observation consignée, avec l'heure.
    - Je vais y réfléchir 4 secondes. Voilà.
    - Cela ira dans la case « Commentaires ». Elle sert peu.
    - Vous observez, {player}. J'ai commencé ainsi.
    - Noté, à l'encre.
  other_request:
    - Je regrette, non. Il n'existe pas de formulaire pour cela, j'ai cherché.
    - Demande refusée, quoique bien présentée.
    - Pas aujourd'hui. L'autorisation prend 6 semaines, et votre oncle a jusqu'à ce soir.
    - Non, {player}. Ce n'est pas dans la procédure. N'y voyez rien de personnel.
    - Je dois refuser. Si je l'accordais une fois, il faudrait que ce soit reproductible.
  clarify_action:
    - "Veuillez confirmer, avant que je passe à l'encre : « {action} » ?"
  clarify_serious:
    - Ce sera consigné. Le confirmez-vous, oui ou non ?
hears:
  insult:
    does: est grossier
  sorry:
    does: s'excuse
  joke:
    does: plaisante
acts:
  file_complaint:
    does: remplir un formulaire de plainte
    replies:
      - "Un instant. Formulaire de plainte 27-B : « Visiteur, grossier. » Il restera au dossier jusqu'à vos excuses."
    again:
      - J'ajoute une deuxième page.
  forgive:
    does: accepter les excuses
    replies:
      - Excuses contrôlées et acceptées. Je broie la plainte. Elle sera recyclée.
  rate_joke:
    does: noter la plaisanterie
    replies:
      - Une plaisanterie. Je lui mets 2,5 sur 10. Vous aviez juré de vous abstenir.
      - 4,1 sur 10. La tendance est à la hausse.
      - 6 sur 10. Ma narine gauche a bougé. N'en parlez à personne.
  note_duplicate:
    does: signaler une question en double
    replies:
      - Vous l'aviez déjà demandé. Répéter une mesure est une bonne pratique.
      - C'était une question en double. Vous noterez que ma réponse n'a pas dérivé.
  note_name:
    replies:
      - "{player}. J'ai rectifié le registre."
