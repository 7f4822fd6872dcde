title: Opération Joystick
tagline: Un oncle coincé dans un jeu vidéo. Une usine de plastique. À vous de parler.
project: Joystick
intro: >-
  L'oncle Théo, inventeur, jurait que son nouveau jeu vidéo était absorbant. Il avait raison.
  Il mesure désormais trois centimètres et détale à travers le niveau un du Château des Oies.
  Seul un joystick de son invention peut le sortir de là, et l'unique exemplaire gît en
  miettes sur le plancher. Julie, Ben et Lucas ont jusqu'à ce soir pour en fabriquer un autre.
ending: >-
  De retour à l'atelier, Julie branche le joystick. Gauche, gauche, esquive, saut ! Théo
  survole le Roi des Oies, jaillit de l'écran et atterrit, grandeur nature, dans le bac de
  tri. Il retourne le joystick entre ses mains. « C'est vous qui avez fait ça ? En une
  journée ? » « On a posé beaucoup de questions », dit Julie. Embrassade générale. C'est alors
  que, derrière le canapé, quelque chose cacarde.
