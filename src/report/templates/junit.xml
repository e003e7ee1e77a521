<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="misjudge" tests="{{ 1 + regressions | length + to_review | length + waived | length + inherited | length + fixed | length }}" failures="{{ regressions | length }}" errors="0" skipped="{{ inherited | length + to_review | length + waived | length }}" time="{{ seconds }}">
  <properties>
    <property name="build" value="{{ build }}"/>
    <property name="baseline" value="{{ baseline }}"/>
    <property name="programs" value="{{ programs }}"/>
  </properties>
  <testcase classname="misjudge.{{ language }}" name="campaign" time="{{ seconds }}"/>
{% for regression in regressions %}
  <testcase classname="misjudge.{{ language }}" name="{{ regression.id }}">
    <failure type="{{ regression.symptom }}" message="{{ regression.title }}">
{% for file in regression.sources %}
// {{ file.name }}
{{ file.text }}
{% endfor %}
{{ regression.output }}
    </failure>
  </testcase>
{% endfor %}
{% for regression in to_review %}
  <testcase classname="misjudge.{{ language }}" name="{{ regression.id }}">
    <skipped message="To review: {{ regression.title }}"/>
  </testcase>
{% endfor %}
{% for id, reason in waived %}
  <testcase classname="misjudge.{{ language }}" name="{{ id }}">
    <skipped message="Waived: {{ reason }}"/>
  </testcase>
{% endfor %}
{% for id in inherited %}
  <testcase classname="misjudge.{{ language }}" name="{{ id }}">
    <skipped message="The baseline fails in the same way"/>
  </testcase>
{% endfor %}
{% for id in fixed %}
  <testcase classname="misjudge.{{ language }}" name="{{ id }}"/>
{% endfor %}
</testsuite>
