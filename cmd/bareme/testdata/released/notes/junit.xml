<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="bareme" tests="12" failures="2" errors="3" skipped="3">
  <testsuite name="Léa Un_7" tests="3" failures="1" errors="0" skipped="0">
    <testcase classname="Léa Un_7" name="monnaie/somme"></testcase>
    <testcase classname="Léa Un_7" name="monnaie/diviseur"></testcase>
    <testcase classname="Léa Un_7" name="monnaie/pourquoi">
      <failure message="1,5/2">Note de l&#39;enseignant : 1,5/2.&#xA;Commentaire : Un peu court.</failure>
    </testcase>
  </testsuite>
  <testsuite name="Max Trois_9" tests="3" failures="0" errors="3" skipped="0">
    <testcase classname="Max Trois_9" name="monnaie/somme">
      <error message="illisible">tp.zip : archive zip abîmée ou invalide</error>
    </testcase>
    <testcase classname="Max Trois_9" name="monnaie/diviseur">
      <error message="illisible">tp.zip : archive zip abîmée ou invalide</error>
    </testcase>
    <testcase classname="Max Trois_9" name="monnaie/pourquoi">
      <error message="illisible">tp.zip : archive zip abîmée ou invalide</error>
    </testcase>
  </testsuite>
  <testsuite name="Noé Deux_8" tests="3" failures="1" errors="0" skipped="0">
    <testcase classname="Noé Deux_8" name="monnaie/somme">
      <failure message="1/3">Note de l&#39;enseignant : 1/3.&#xA;Réponse incorrecte : on obtient 3 au lieu de 6.&#xA;Test « exemples » : Réponse incorrecte : on obtient 3 au lieu de 6.&#xA;  appel : somme([]int{1, 2, 3})&#xA;  obtenu : 3&#xA;  attendu : 6&#xA;Test caché « autres slices » : échec&#xA;Conseil : Que devient le total déjà calculé, à chaque tour de votre boucle ?&#xA;Commentaire : Presque.</failure>
    </testcase>
    <testcase classname="Noé Deux_8" name="monnaie/diviseur"></testcase>
    <testcase classname="Noé Deux_8" name="monnaie/pourquoi"></testcase>
  </testsuite>
  <testsuite name="Zoé Quatre" tests="3" failures="0" errors="0" skipped="3">
    <testcase classname="Zoé Quatre" name="monnaie/somme">
      <skipped message="absent">Aucun code n&#39;a été rendu.</skipped>
    </testcase>
    <testcase classname="Zoé Quatre" name="monnaie/diviseur">
      <skipped message="absent">Aucun code n&#39;a été rendu.</skipped>
    </testcase>
    <testcase classname="Zoé Quatre" name="monnaie/pourquoi">
      <skipped message="absent">Aucun code n&#39;a été rendu.</skipped>
    </testcase>
  </testsuite>
</testsuites>
