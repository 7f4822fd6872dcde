name: M. Jasper
role: Directeur de Polyforme
replies:
  greet:
    - Je vous souhaite le bonjour, {player}. Polyforme est honorée.
    - Ah, {player}. Cette maison est la vôtre.
    - Entrez, entrez, {player}. Jasper, directeur, pour vous servir.
  greet_again:
    - Et bien le bonjour, derechef.
    - Salué deux fois ! La courtoisie n'est donc pas morte.
    - Mes hommages, {player}. De nouveau, et tout aussi sincères.
  ask_task:
    - En quoi puis-je vous être utile ?
    - "Dites-moi, je vous prie : que peut pour vous cette vieille maison ?"
    - Et que désirez-vous savoir, {player} ?
  offer:
    - Me permettrez-vous quelques mots sur {topics} ?
    - Vous plairait-il que j'évoque {topics} ?
    - Souhaitez-vous que je vous éclaire sur {topics} ?
  offer_nothing:
    - Puis-je vous obliger en quelque autre manière ?
    - Désirez-vous autre chose, {player} ?
    - Je crois avoir tout dit. Vous faut-il davantage ?
  help:
    - Souffrez que j'éclaire votre lanterne. {hint}
    - "Il n'y a pas de honte à demander : je me suis perdu ici jusqu'en 1987. {hint}"
    - Un conseil d'ancien, {player}. {hint}
  help_leaving:
    - Un instant ! Je ne saurais laisser un hôte partir sans conseil. {hint}
    - Quelle hâte ! Vous finiriez dans le placard à balais. {hint}
    - Demeurez un moment, de grâce. {hint}
  help_done:
    - Vous avez tout le nécessaire. Prenez congé quand il vous plaira.
    - Mon office est rempli. Il ne vous reste qu'à me dire au revoir.
    - Rien ne vous manque, {player}. Dites-moi au revoir, et en avant !
  ack:
    - Fort bien.
    - Certes, certes.
    - Je vous entends parfaitement.
  ack_thanks:
    - Tout le plaisir est pour moi.
    - Je vous en prie. Quelle excellente éducation.
    - C'est la moindre des choses, {player}.
  ack_no:
    - Comme il vous plaira.
    - "Soit. Je ne vous presse pas : nous avons des machines pour cela."
    - Je m'incline.
  other:
    - Voilà qui est fort moderne. Je me le ferai expliquer. En attendant, interrogez-moi sur {topic}.
    - Beau sujet pour l'heure du café. Mais notre affaire, pour l'instant, c'est {topic}.
    - Diantre, cela sort de mes attributions. Penchons-nous plutôt sur {topic}.
  other_done:
    - Remarquable. J'en saisirai le conseil d'administration.
    - En quarante ans de plasturgie, on ne m'avait jamais dit cela.
    - Fort divertissant. Mais je m'en voudrais de faire attendre monsieur votre oncle.
  clarify:
    - Dois-je comprendre que votre question porte sur {topic} ?
    - Évoqueriez-vous, par hasard, {topic} ?
    - "Pardonnez-moi : cela concerne-t-il {topic} ?"
  clarify_between:
    - "Que choisirez-vous : {topics} ?"
    - "Ayez la bonté de trancher : {topics} ?"
    - Me voilà partagé. Voulez-vous dire {topics} ?
  clarify_nothing:
    - Plaît-il ? Auriez-vous l'obligeance de le dire autrement ?
    - Hélas, le parler de la jeunesse m'échappe. Pourriez-vous reformuler ?
    - J'y perds mon latin. Voudriez-vous tourner cela différemment ?
  repeat:
    - Volontiers, cela mérite d'être redit. {line}
    - "Comme j'avais l'honneur de vous le dire : {line}"
    - Une fois encore, pour le fond de la salle. {line}
  quit:
    - Au revoir, {player}, et que la fortune vous accompagne.
    - Je vous salue bien. Mes compliments à monsieur votre oncle.
    - En avant, donc ! Polyforme est derrière vous.
  quit_early:
    - À votre guise, mais vous partez sans ce qui vous amenait. Bonne journée.
    - Au revoir, donc. J'ai dans l'idée que nous nous reverrons sous peu.
    - Bonne journée, {player}. Mon conseil attendra votre retour.
