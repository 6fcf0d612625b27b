asyncapi: 3.0.0
info:
  title: Rapport
  version: 0.1.0
  description: Generated from the code by `make reference`.
defaultContentType: application/json
channels:
  AlertRaised:
    address: rapport.{robot}.alert.raised
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      AlertRaised:
        payload:
          $ref: '#/components/schemas/AlertRaised'
  AlertKept:
    address: rapport.{robot}.alert.kept
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      AlertKept:
        payload:
          $ref: '#/components/schemas/AlertKept'
  AlertRouted:
    address: rapport.{robot}.alert.routed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      AlertRouted:
        payload:
          $ref: '#/components/schemas/AlertRouted'
  AlertEased:
    address: rapport.{robot}.alert.eased
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      AlertEased:
        payload:
          $ref: '#/components/schemas/AlertEased'
  AlertAcknowledged:
    address: rapport.{robot}.alert.acknowledged
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      AlertAcknowledged:
        payload:
          $ref: '#/components/schemas/AlertAcknowledged'
  OverviewRequested:
    address: rapport.{robot}.overview.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      OverviewRequested:
        payload:
          $ref: '#/components/schemas/OverviewRequested'
  OverviewGiven:
    address: rapport.{robot}.overview.given
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      OverviewGiven:
        payload:
          $ref: '#/components/schemas/OverviewGiven'
  CatalogueRequested:
    address: rapport.{robot}.catalogue.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      CatalogueRequested:
        payload:
          $ref: '#/components/schemas/CatalogueRequested'
  CatalogueGiven:
    address: rapport.{robot}.catalogue.given
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      CatalogueGiven:
        payload:
          $ref: '#/components/schemas/CatalogueGiven'
  ChartRequested:
    address: rapport.{robot}.chart.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ChartRequested:
        payload:
          $ref: '#/components/schemas/ChartRequested'
  ChartGiven:
    address: rapport.{robot}.chart.given
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ChartGiven:
        payload:
          $ref: '#/components/schemas/ChartGiven'
  ReportRequested:
    address: rapport.{robot}.report.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ReportRequested:
        payload:
          $ref: '#/components/schemas/ReportRequested'
  PrescribingRequested:
    address: rapport.{robot}.prescribing.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PrescribingRequested:
        payload:
          $ref: '#/components/schemas/PrescribingRequested'
  ProgressionAccepted:
    address: rapport.{robot}.progression.accepted
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ProgressionAccepted:
        payload:
          $ref: '#/components/schemas/ProgressionAccepted'
  EntryRequested:
    address: rapport.{robot}.entry.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      EntryRequested:
        payload:
          $ref: '#/components/schemas/EntryRequested'
  ConcernRaised:
    address: rapport.{robot}.concern.raised
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ConcernRaised:
        payload:
          $ref: '#/components/schemas/ConcernRaised'
  PausesListed:
    address: rapport.{robot}.pauses.listed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PausesListed:
        payload:
          $ref: '#/components/schemas/PausesListed'
  ConcernsRequested:
    address: rapport.{robot}.concerns.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ConcernsRequested:
        payload:
          $ref: '#/components/schemas/ConcernsRequested'
  ConcernsListed:
    address: rapport.{robot}.concerns.listed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ConcernsListed:
        payload:
          $ref: '#/components/schemas/ConcernsListed'
  ReviewRequested:
    address: rapport.{robot}.review.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ReviewRequested:
        payload:
          $ref: '#/components/schemas/ReviewRequested'
  SceneShown:
    address: rapport.{robot}.scene.shown
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SceneShown:
        payload:
          $ref: '#/components/schemas/SceneShown'
  SpeechDictated:
    address: rapport.{robot}.speech.dictated
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechDictated:
        payload:
          $ref: '#/components/schemas/SpeechDictated'
  VisitClosed:
    address: rapport.{robot}.visit.closed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      VisitClosed:
        payload:
          $ref: '#/components/schemas/VisitClosed'
  ExpectationSet:
    address: rapport.{robot}.expectation.set
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExpectationSet:
        payload:
          $ref: '#/components/schemas/ExpectationSet'
  StatusChanged:
    address: rapport.{robot}.status.changed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      StatusChanged:
        payload:
          $ref: '#/components/schemas/StatusChanged'
  CaptionShown:
    address: rapport.{robot}.caption.shown
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      CaptionShown:
        payload:
          $ref: '#/components/schemas/CaptionShown'
  HoldProgressed:
    address: rapport.{robot}.hold.progressed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      HoldProgressed:
        payload:
          $ref: '#/components/schemas/HoldProgressed'
  ModeSet:
    address: rapport.{robot}.mode.set
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ModeSet:
        payload:
          $ref: '#/components/schemas/ModeSet'
  WorkoutShown:
    address: rapport.{robot}.workout.shown
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      WorkoutShown:
        payload:
          $ref: '#/components/schemas/WorkoutShown'
  VisitStarted:
    address: rapport.{robot}.visit.started
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      VisitStarted:
        payload:
          $ref: '#/components/schemas/VisitStarted'
  VisitEnded:
    address: rapport.{robot}.visit.ended
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      VisitEnded:
        payload:
          $ref: '#/components/schemas/VisitEnded'
  DecisionMade:
    address: rapport.{robot}.decision.made
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      DecisionMade:
        payload:
          $ref: '#/components/schemas/DecisionMade'
  ExamplesRequested:
    address: rapport.{robot}.examples.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExamplesRequested:
        payload:
          $ref: '#/components/schemas/ExamplesRequested'
  ExamplesListed:
    address: rapport.{robot}.examples.listed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExamplesListed:
        payload:
          $ref: '#/components/schemas/ExamplesListed'
  UnclearRequested:
    address: rapport.{robot}.unclear.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      UnclearRequested:
        payload:
          $ref: '#/components/schemas/UnclearRequested'
  UnclearListed:
    address: rapport.{robot}.unclear.listed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      UnclearListed:
        payload:
          $ref: '#/components/schemas/UnclearListed'
  FilingRequested:
    address: rapport.{robot}.filing.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      FilingRequested:
        payload:
          $ref: '#/components/schemas/FilingRequested'
  DismissalRequested:
    address: rapport.{robot}.dismissal.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      DismissalRequested:
        payload:
          $ref: '#/components/schemas/DismissalRequested'
  WithdrawalRequested:
    address: rapport.{robot}.withdrawal.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      WithdrawalRequested:
        payload:
          $ref: '#/components/schemas/WithdrawalRequested'
  ExplanationRequested:
    address: rapport.{robot}.explanation.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExplanationRequested:
        payload:
          $ref: '#/components/schemas/ExplanationRequested'
  ExplanationContinued:
    address: rapport.{robot}.explanation.continued
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExplanationContinued:
        payload:
          $ref: '#/components/schemas/ExplanationContinued'
  ExplanationGiven:
    address: rapport.{robot}.explanation.given
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExplanationGiven:
        payload:
          $ref: '#/components/schemas/ExplanationGiven'
  LogEntry:
    address: rapport.{robot}.log.entered
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      LogEntry:
        payload:
          $ref: '#/components/schemas/LogEntry'
  LogReported:
    address: rapport.{robot}.log.reported
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      LogReported:
        payload:
          $ref: '#/components/schemas/LogReported'
  LogKept:
    address: rapport.{robot}.log.kept
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      LogKept:
        payload:
          $ref: '#/components/schemas/LogKept'
  TurnStarted:
    address: rapport.{robot}.turn.started
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      TurnStarted:
        payload:
          $ref: '#/components/schemas/TurnStarted'
  TurnEnded:
    address: rapport.{robot}.turn.ended
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      TurnEnded:
        payload:
          $ref: '#/components/schemas/TurnEnded'
  TurnResent:
    address: rapport.{robot}.turn.resent
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      TurnResent:
        payload:
          $ref: '#/components/schemas/TurnResent'
  TurnDropped:
    address: rapport.{robot}.turn.dropped
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      TurnDropped:
        payload:
          $ref: '#/components/schemas/TurnDropped'
  TurnReopened:
    address: rapport.{robot}.turn.reopened
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      TurnReopened:
        payload:
          $ref: '#/components/schemas/TurnReopened'
  RecognitionRequested:
    address: rapport.{robot}.recognition.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RecognitionRequested:
        payload:
          $ref: '#/components/schemas/RecognitionRequested'
  SpeechCaptured:
    address: rapport.{robot}.speech.captured
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechCaptured:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/SpeechCaptured'
        payload:
          type: string
          format: binary
          description: pcm
  SpeechTranscribed:
    address: rapport.{robot}.speech.transcribed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechTranscribed:
        payload:
          $ref: '#/components/schemas/SpeechTranscribed'
  RecognitionClosed:
    address: rapport.{robot}.recognition.closed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RecognitionClosed:
        payload:
          $ref: '#/components/schemas/RecognitionClosed'
  EnrolmentRequested:
    address: rapport.{robot}.enrolment.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      EnrolmentRequested:
        payload:
          $ref: '#/components/schemas/EnrolmentRequested'
  IdentityClaimed:
    address: rapport.{robot}.identity.claimed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      IdentityClaimed:
        payload:
          $ref: '#/components/schemas/IdentityClaimed'
  PinChangeRequested:
    address: rapport.{robot}.pin.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PinChangeRequested:
        payload:
          $ref: '#/components/schemas/PinChangeRequested'
  IdentityChecked:
    address: rapport.{robot}.identity.checked
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      IdentityChecked:
        payload:
          $ref: '#/components/schemas/IdentityChecked'
  VisitRequested:
    address: rapport.{robot}.visit.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      VisitRequested:
        payload:
          $ref: '#/components/schemas/VisitRequested'
  BadgeSeen:
    address: rapport.{robot}.badge.seen
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      BadgeSeen:
        payload:
          $ref: '#/components/schemas/BadgeSeen'
  PersonAdmitted:
    address: rapport.{robot}.person.admitted
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PersonAdmitted:
        payload:
          $ref: '#/components/schemas/PersonAdmitted'
  PersonRequested:
    address: rapport.{robot}.person.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PersonRequested:
        payload:
          $ref: '#/components/schemas/PersonRequested'
  PersonFound:
    address: rapport.{robot}.person.found
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PersonFound:
        payload:
          $ref: '#/components/schemas/PersonFound'
  NamesRequested:
    address: rapport.{robot}.names.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      NamesRequested:
        payload:
          $ref: '#/components/schemas/NamesRequested'
  NamesListed:
    address: rapport.{robot}.names.listed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      NamesListed:
        payload:
          $ref: '#/components/schemas/NamesListed'
  MemoryWriteRequested:
    address: rapport.{robot}.memory.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      MemoryWriteRequested:
        payload:
          $ref: '#/components/schemas/MemoryWriteRequested'
  ErasureRequested:
    address: rapport.{robot}.erasure.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ErasureRequested:
        payload:
          $ref: '#/components/schemas/ErasureRequested'
  ForgettingRequested:
    address: rapport.{robot}.forgetting.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ForgettingRequested:
        payload:
          $ref: '#/components/schemas/ForgettingRequested'
  WriteDelayed:
    address: rapport.{robot}.write.delayed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      WriteDelayed:
        payload:
          $ref: '#/components/schemas/WriteDelayed'
  MemoryWritten:
    address: rapport.{robot}.memory.written
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      MemoryWritten:
        payload:
          $ref: '#/components/schemas/MemoryWritten'
  DecisionsRequested:
    address: rapport.{robot}.decisions.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      DecisionsRequested:
        payload:
          $ref: '#/components/schemas/DecisionsRequested'
  DecisionsRecalled:
    address: rapport.{robot}.decisions.recalled
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      DecisionsRecalled:
        payload:
          $ref: '#/components/schemas/DecisionsRecalled'
  RecallRequested:
    address: rapport.{robot}.recall.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RecallRequested:
        payload:
          $ref: '#/components/schemas/RecallRequested'
  MemoriesRecalled:
    address: rapport.{robot}.memories.recalled
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      MemoriesRecalled:
        payload:
          $ref: '#/components/schemas/MemoriesRecalled'
  ExposureReported:
    address: rapport.{robot}.exposure.reported
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExposureReported:
        payload:
          $ref: '#/components/schemas/ExposureReported'
  ExposuresRequested:
    address: rapport.{robot}.exposures.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExposuresRequested:
        payload:
          $ref: '#/components/schemas/ExposuresRequested'
  ExposuresRecalled:
    address: rapport.{robot}.exposures.recalled
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExposuresRecalled:
        payload:
          $ref: '#/components/schemas/ExposuresRecalled'
  PersonErased:
    address: rapport.{robot}.person.erased
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PersonErased:
        payload:
          $ref: '#/components/schemas/PersonErased'
  MetricsRequested:
    address: rapport.{robot}.metrics.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      MetricsRequested:
        payload:
          $ref: '#/components/schemas/MetricsRequested'
  MetricsReported:
    address: rapport.{robot}.metrics.reported
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      MetricsReported:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/MetricsReported'
        payload:
          type: string
          format: binary
          description: text
  BackupsReported:
    address: rapport.{robot}.backups.reported
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      BackupsReported:
        payload:
          $ref: '#/components/schemas/BackupsReported'
  EmotionSensed:
    address: rapport.{robot}.emotion.sensed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      EmotionSensed:
        payload:
          $ref: '#/components/schemas/EmotionSensed'
  PeopleRequested:
    address: rapport.{robot}.people.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PeopleRequested:
        payload:
          $ref: '#/components/schemas/PeopleRequested'
  PeopleListed:
    address: rapport.{robot}.people.listed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PeopleListed:
        payload:
          $ref: '#/components/schemas/PeopleListed'
  ProgressRequested:
    address: rapport.{robot}.progress.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ProgressRequested:
        payload:
          $ref: '#/components/schemas/ProgressRequested'
  ProgressListed:
    address: rapport.{robot}.progress.listed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ProgressListed:
        payload:
          $ref: '#/components/schemas/ProgressListed'
  DossierRequested:
    address: rapport.{robot}.dossier.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      DossierRequested:
        payload:
          $ref: '#/components/schemas/DossierRequested'
  DossierGiven:
    address: rapport.{robot}.dossier.given
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      DossierGiven:
        payload:
          $ref: '#/components/schemas/DossierGiven'
  TimelineRequested:
    address: rapport.{robot}.timeline.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      TimelineRequested:
        payload:
          $ref: '#/components/schemas/TimelineRequested'
  TimelineGiven:
    address: rapport.{robot}.timeline.given
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      TimelineGiven:
        payload:
          $ref: '#/components/schemas/TimelineGiven'
  ExportRequested:
    address: rapport.{robot}.export.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExportRequested:
        payload:
          $ref: '#/components/schemas/ExportRequested'
  ExportGiven:
    address: rapport.{robot}.export.given
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ExportGiven:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/ExportGiven'
        payload:
          type: string
          format: binary
          description: piece
  AdditionRequested:
    address: rapport.{robot}.addition.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      AdditionRequested:
        payload:
          $ref: '#/components/schemas/AdditionRequested'
  StaffRequested:
    address: rapport.{robot}.staff.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      StaffRequested:
        payload:
          $ref: '#/components/schemas/StaffRequested'
  ChangeRequested:
    address: rapport.{robot}.change.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ChangeRequested:
        payload:
          $ref: '#/components/schemas/ChangeRequested'
  ChangeMade:
    address: rapport.{robot}.change.made
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ChangeMade:
        payload:
          $ref: '#/components/schemas/ChangeMade'
  StaffStandingBy:
    address: rapport.{robot}.staff.standing_by
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      StaffStandingBy:
        payload:
          $ref: '#/components/schemas/StaffStandingBy'
  AssessmentRequested:
    address: rapport.{robot}.assessment.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      AssessmentRequested:
        payload:
          $ref: '#/components/schemas/AssessmentRequested'
  RecordingCaptured:
    address: rapport.{robot}.recording.captured
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RecordingCaptured:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/RecordingCaptured'
        payload:
          type: string
          format: binary
          description: lines
  RecordingDiscarded:
    address: rapport.{robot}.recording.discarded
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RecordingDiscarded:
        payload:
          $ref: '#/components/schemas/RecordingDiscarded'
  RelayOpened:
    address: rapport.{robot}.relay.opened
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RelayOpened:
        payload:
          $ref: '#/components/schemas/RelayOpened'
  RelayClosed:
    address: rapport.{robot}.relay.closed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RelayClosed:
        payload:
          $ref: '#/components/schemas/RelayClosed'
  RelayHeard:
    address: rapport.{robot}.relay.heard
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RelayHeard:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/RelayHeard'
        payload:
          type: string
          format: binary
          description: pcm
  RelaySaw:
    address: rapport.{robot}.relay.saw
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RelaySaw:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/RelaySaw'
        payload:
          type: string
          format: binary
          description: jpeg
  RelayTyped:
    address: rapport.{robot}.relay.typed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RelayTyped:
        payload:
          $ref: '#/components/schemas/RelayTyped'
  RelayVoiced:
    address: rapport.{robot}.relay.voiced
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RelayVoiced:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/RelayVoiced'
        payload:
          type: string
          format: binary
          description: pcm
  RelayHushed:
    address: rapport.{robot}.relay.hushed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RelayHushed:
        payload:
          $ref: '#/components/schemas/RelayHushed'
  RelayWarningRequested:
    address: rapport.{robot}.warning.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RelayWarningRequested:
        payload:
          $ref: '#/components/schemas/RelayWarningRequested'
  RelayWarningVoiced:
    address: rapport.{robot}.warning.voiced
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RelayWarningVoiced:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/RelayWarningVoiced'
        payload:
          type: string
          format: binary
          description: pcm
  RobotAnnounced:
    address: rapport.{robot}.robot.announced
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RobotAnnounced:
        payload:
          $ref: '#/components/schemas/RobotAnnounced'
  RobotLost:
    address: rapport.{robot}.robot.lost
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RobotLost:
        payload:
          $ref: '#/components/schemas/RobotLost'
  HearingChanged:
    address: rapport.{robot}.hearing.changed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      HearingChanged:
        payload:
          $ref: '#/components/schemas/HearingChanged'
  AudioCaptured:
    address: rapport.{robot}.audio.captured
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      AudioCaptured:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/AudioCaptured'
        payload:
          type: string
          format: binary
          description: pcm
  FrameCaptured:
    address: rapport.{robot}.frame.captured
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      FrameCaptured:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/FrameCaptured'
        payload:
          type: string
          format: binary
          description: jpeg
  TextTyped:
    address: rapport.{robot}.text.typed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      TextTyped:
        payload:
          $ref: '#/components/schemas/TextTyped'
  PointingRequested:
    address: rapport.{robot}.pointing.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PointingRequested:
        payload:
          $ref: '#/components/schemas/PointingRequested'
  DemonstrationRequested:
    address: rapport.{robot}.demonstration.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      DemonstrationRequested:
        payload:
          $ref: '#/components/schemas/DemonstrationRequested'
  NudgeRequested:
    address: rapport.{robot}.nudge.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      NudgeRequested:
        payload:
          $ref: '#/components/schemas/NudgeRequested'
  MotionStarted:
    address: rapport.{robot}.motion.started
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      MotionStarted:
        payload:
          $ref: '#/components/schemas/MotionStarted'
  MotionFinished:
    address: rapport.{robot}.motion.finished
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      MotionFinished:
        payload:
          $ref: '#/components/schemas/MotionFinished'
  HeartbeatSent:
    address: rapport.{robot}.heartbeat.sent
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      HeartbeatSent:
        payload:
          $ref: '#/components/schemas/HeartbeatSent'
  StopRequested:
    address: rapport.{robot}.stop.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      StopRequested:
        payload:
          $ref: '#/components/schemas/StopRequested'
  RobotStopped:
    address: rapport.{robot}.robot.stopped
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RobotStopped:
        payload:
          $ref: '#/components/schemas/RobotStopped'
  SpeechRequested:
    address: rapport.{robot}.speech.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechRequested:
        payload:
          $ref: '#/components/schemas/SpeechRequested'
  SpeechForeseen:
    address: rapport.{robot}.speech.foreseen
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechForeseen:
        payload:
          $ref: '#/components/schemas/SpeechForeseen'
  SpeechCancelled:
    address: rapport.{robot}.speech.cancelled
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechCancelled:
        payload:
          $ref: '#/components/schemas/SpeechCancelled'
  SpeechPaused:
    address: rapport.{robot}.speech.paused
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechPaused:
        payload:
          $ref: '#/components/schemas/SpeechPaused'
  SpeechResumed:
    address: rapport.{robot}.speech.resumed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechResumed:
        payload:
          $ref: '#/components/schemas/SpeechResumed'
  SpeechStarted:
    address: rapport.{robot}.speech.started
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechStarted:
        payload:
          $ref: '#/components/schemas/SpeechStarted'
  SpeechFinished:
    address: rapport.{robot}.speech.finished
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechFinished:
        payload:
          $ref: '#/components/schemas/SpeechFinished'
  VoicePlayed:
    address: rapport.{robot}.voice.played
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      VoicePlayed:
        contentType: application/octet-stream
        headers:
          type: object
          properties:
            Rapport-Fields:
              type: string
              contentMediaType: application/json
              contentSchema:
                $ref: '#/components/schemas/VoicePlayed'
        payload:
          type: string
          format: binary
          description: pcm
  SpeechPrepared:
    address: rapport.{robot}.speech.prepared
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      SpeechPrepared:
        payload:
          $ref: '#/components/schemas/SpeechPrepared'
  StudyRequested:
    address: rapport.{robot}.study.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      StudyRequested:
        payload:
          $ref: '#/components/schemas/StudyRequested'
  StudyReported:
    address: rapport.{robot}.study.reported
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      StudyReported:
        payload:
          $ref: '#/components/schemas/StudyReported'
  StudiesRequested:
    address: rapport.{robot}.studies.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      StudiesRequested:
        payload:
          $ref: '#/components/schemas/StudiesRequested'
  StudiesListed:
    address: rapport.{robot}.studies.listed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      StudiesListed:
        payload:
          $ref: '#/components/schemas/StudiesListed'
  AssignmentRequested:
    address: rapport.{robot}.assignment.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      AssignmentRequested:
        payload:
          $ref: '#/components/schemas/AssignmentRequested'
  StepRequested:
    address: rapport.{robot}.step.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      StepRequested:
        payload:
          $ref: '#/components/schemas/StepRequested'
  StudyChanged:
    address: rapport.{robot}.study.changed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      StudyChanged:
        payload:
          $ref: '#/components/schemas/StudyChanged'
  ParticipantAdmitted:
    address: rapport.{robot}.participant.admitted
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ParticipantAdmitted:
        payload:
          $ref: '#/components/schemas/ParticipantAdmitted'
  VisitMeasured:
    address: rapport.{robot}.visit.measured
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      VisitMeasured:
        payload:
          $ref: '#/components/schemas/VisitMeasured'
  QuestionnaireRequested:
    address: rapport.{robot}.questionnaire.requested
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      QuestionnaireRequested:
        payload:
          $ref: '#/components/schemas/QuestionnaireRequested'
  QuestionnaireOffered:
    address: rapport.{robot}.questionnaire.offered
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      QuestionnaireOffered:
        payload:
          $ref: '#/components/schemas/QuestionnaireOffered'
  AnswersGiven:
    address: rapport.{robot}.answers.given
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      AnswersGiven:
        payload:
          $ref: '#/components/schemas/AnswersGiven'
  ServiceReported:
    address: rapport.{robot}.service.reported
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ServiceReported:
        payload:
          $ref: '#/components/schemas/ServiceReported'
  RobotTaken:
    address: rapport.{robot}.robot.taken
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      RobotTaken:
        payload:
          $ref: '#/components/schemas/RobotTaken'
  EventNoted:
    address: rapport.{robot}.event.noted
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      EventNoted:
        payload:
          $ref: '#/components/schemas/EventNoted'
  ServicesCalled:
    address: rapport.{robot}.services.called
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ServicesCalled:
        payload:
          $ref: '#/components/schemas/ServicesCalled'
  ClockMoved:
    address: rapport.{robot}.clock.moved
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ClockMoved:
        payload:
          $ref: '#/components/schemas/ClockMoved'
  LandmarksCaptured:
    address: rapport.{robot}.landmarks.captured
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      LandmarksCaptured:
        payload:
          $ref: '#/components/schemas/LandmarksCaptured'
  PoseSeen:
    address: rapport.{robot}.pose.seen
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      PoseSeen:
        payload:
          $ref: '#/components/schemas/PoseSeen'
  FallSeen:
    address: rapport.{robot}.fall.seen
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      FallSeen:
        payload:
          $ref: '#/components/schemas/FallSeen'
  FallResent:
    address: rapport.{robot}.fall.resent
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      FallResent:
        payload:
          $ref: '#/components/schemas/FallResent'
  ObjectsSeen:
    address: rapport.{robot}.objects.seen
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      ObjectsSeen:
        payload:
          $ref: '#/components/schemas/ObjectsSeen'
  CameraChanged:
    address: rapport.{robot}.camera.changed
    parameters:
      robot:
        description: The robot's id, or site.
    messages:
      CameraChanged:
        payload:
          $ref: '#/components/schemas/CameraChanged'
components:
  schemas:
    Activity:
      description: One try at an exercise. Written again with its id, it replaces what was stored.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        exercise:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Exercise
          type: string
        outcome:
          enum:
          - done
          - skipped
          - stopped
          title: Outcome
          type: string
        held_s:
          default: 0
          title: Held S
          type: number
        reps:
          default: 0
          title: Reps
          type: integer
        witness:
          default: camera
          description: Whether the camera saw it or the person said so.
          enum:
          - camera
          - word
          title: Witness
          type: string
        dose:
          anyOf:
          - $ref: '#/components/schemas/Dose'
          - type: 'null'
          default: null
          description: Set for a set of a prescription.
        stopped:
          anyOf:
          - enum:
            - pain
            - unwell
            - choice
            - ruled_out
            - unsupervised
            type: string
          - type: 'null'
          default: null
          description: Why such a set was left out or cut short.
          title: Stopped
        revision:
          default: 0
          description: How often it was corrected. A lower one, arriving late, never replaces a higher.
          minimum: 0
          title: Revision
          type: integer
      required:
      - time
      - exercise
      - outcome
      title: Activity
      type: object
    AdditionRequested:
      description: Add a person without a PIN. Answered by `ChangeMade`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        name:
          maxLength: 100
          minLength: 1
          title: Name
          type: string
        consent:
          $ref: '#/components/schemas/Consent'
        namesake:
          default: false
          description: Add them although someone has that name.
          title: Namesake
          type: boolean
      required:
      - robot
      - name
      - consent
      title: AdditionRequested
      type: object
    Adherence:
      description: A person's own figures, over the 28 days before this visit.
      properties:
        days_due:
          title: Days Due
          type: integer
        days_done:
          title: Days Done
          type: integer
        sets_prescribed:
          title: Sets Prescribed
          type: integer
        sets_done:
          title: Sets Done
          type: integer
      required:
      - days_due
      - days_done
      - sets_prescribed
      - sets_done
      title: Adherence
      type: object
    AlertAcknowledged:
      description: A member of staff has seen the alert. It may come twice, and need name no visit.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        alert:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Alert
          type: string
        by:
          default: ''
          description: Their name, if they gave it. It is not kept in the journal.
          maxLength: 2000
          title: By
          type: string
      required:
      - robot
      - alert
      title: AlertAcknowledged
      type: object
    AlertEased:
      description: The person says that they are all right, or that help has come. The alert stays open.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        alert:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Alert
          type: string
      required:
      - robot
      - alert
      title: AlertEased
      type: object
    AlertKept:
      description: The alert that is its `cause` is in the journal, and on its way to the staff.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: AlertKept
      type: object
    AlertRaised:
      description: Someone at this robot needs help. Sent again, under the same id, until `AlertKept`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        reason:
          description: 'With `storage` nobody is in danger: what a person said cannot be saved.'
          enum:
          - emergency
          - fall
          - storage
          - test
          title: Reason
          type: string
      required:
      - robot
      - reason
      title: AlertRaised
      type: object
    AlertRouted:
      description: 'Whether an open alert has reached anywhere that staff may see it.


        Sent as soon as that is known, whenever it changes, and again for each repeat of the alert.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        alert:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Alert
          type: string
        reached:
          description: A desk is open, or a webhook has taken it.
          title: Reached
          type: boolean
      required:
      - robot
      - alert
      - reached
      title: AlertRouted
      type: object
    AnswersGiven:
      description: Answered by `MemoryWritten`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        ticket:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Ticket
          type: string
        answers:
          maxProperties: 100
          patternProperties:
            ^[A-Za-z0-9_-]{1,64}$:
              anyOf:
              - type: integer
              - maxLength: 2000
                type: string
          title: Answers
          type: object
      required:
      - robot
      - ticket
      - answers
      title: AnswersGiven
      type: object
    Assessment:
      description: The result of one outcome test.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        test:
          enum:
          - chair_stand_30s
          - five_times_sit_to_stand
          - balance_4_stage
          title: Test
          type: string
        variant:
          default: standard
          description: '`hands` for a chair stand that allows them, and `to_standing` for five times sit
            to stand

            that is timed to the fifth standing.'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Variant
          type: string
        score:
          description: Stands, seconds, or the stages that were held for ten seconds.
          maximum: 600
          minimum: 0
          title: Score
          type: number
        stages_s:
          default: []
          items:
            type: number
          maxItems: 4
          title: Stages S
          type: array
        chair_cm:
          anyOf:
          - maximum: 70
            minimum: 30
            type: number
          - type: 'null'
          default: null
          title: Chair Cm
        witness:
          enum:
          - camera
          - staff
          title: Witness
          type: string
        stood_by:
          default: ''
          maxLength: 2000
          title: Stood By
          type: string
      required:
      - time
      - test
      - score
      - witness
      title: Assessment
      type: object
    AssessmentRequested:
      description: Staff, who are beside the person, ask the robot to guide an outcome test.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        test:
          enum:
          - chair_stand_30s
          - five_times_sit_to_stand
          - balance_4_stage
          title: Test
          type: string
        variant:
          default: standard
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Variant
          type: string
        by:
          default: ''
          maxLength: 2000
          title: By
          type: string
      required:
      - robot
      - test
      title: AssessmentRequested
      type: object
    AssignmentRequested:
      description: Give someone who consents a pseudonym and conditions. Answered by `StudyChanged`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        study:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Study
          type: string
        protocol:
          $ref: '#/components/schemas/Protocol'
          description: It counts only for the first participant.
        consent:
          $ref: '#/components/schemas/Consent'
        person:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: Someone whom Rapport knows already. Otherwise a person is made for the study.
          title: Person
        name:
          anyOf:
          - maxLength: 100
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: What the robot calls that new person. By default, their pseudonym.
          title: Name
      required:
      - robot
      - study
      - protocol
      - consent
      title: AssignmentRequested
      type: object
    Attempt:
      description: The exercise under way.
      properties:
        exercise:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Exercise
          type: string
        name:
          maxLength: 2000
          title: Name
          type: string
        demands:
          default: []
          description: The movements that it takes, such as `Standing`.
          items:
            maxLength: 2000
            type: string
          title: Demands
          type: array
        side:
          anyOf:
          - enum:
            - left
            - right
            type: string
          - type: 'null'
          default: null
          title: Side
        hold_s:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          title: Hold S
        reps:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          description: A counted exercise has this in place of `hold_s`.
          title: Reps
        counted:
          default: 0
          description: Repetitions so far.
          title: Counted
          type: integer
      required:
      - exercise
      - name
      title: Attempt
      type: object
    AudioCaptured:
      description: Microphone audio. `time` is that of its last sample.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        rate:
          default: 16000
          description: Samples a second.
          maximum: 192000
          minimum: 8000
          title: Rate
          type: integer
        channels:
          default: 1
          maximum: 8
          minimum: 1
          title: Channels
          type: integer
        encoding:
          default: s16
          enum:
          - s16
          - f32
          title: Encoding
          type: string
      required:
      - robot
      title: AudioCaptured
      type: object
    BackupState:
      description: What became of the scheduled backups. Times are Unix seconds.
      properties:
        succeeded:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          description: When one was last written.
          title: Succeeded
        fault:
          anyOf:
          - maxLength: 2000
            type: string
          - type: 'null'
          default: null
          description: Why the latest try failed, if it did.
          title: Fault
      title: BackupState
      type: object
    BackupsReported:
      description: memory-profiler's answer to a `ServicesCalled`, where backups are scheduled.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        state:
          $ref: '#/components/schemas/BackupState'
      required:
      - robot
      - state
      title: BackupsReported
      type: object
    BadgeSeen:
      description: The camera read a person's QR badge. A valid one is answered by `PersonAdmitted`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        token:
          maxLength: 2000
          title: Token
          type: string
      required:
      - robot
      - token
      title: BadgeSeen
      type: object
    CameraChanged:
      description: Usable frames stopped arriving during a visit, or came back.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        working:
          title: Working
          type: boolean
        reason:
          default: ''
          maxLength: 2000
          title: Reason
          type: string
      required:
      - robot
      - working
      title: CameraChanged
      type: object
    Capabilities:
      description: What a robot can do. The dialogue adapts to it.
      properties:
        microphone:
          default: false
          title: Microphone
          type: boolean
        camera:
          default: false
          title: Camera
          type: boolean
        speaker:
          default: false
          title: Speaker
          type: boolean
        screen:
          default: false
          title: Screen
          type: boolean
        own_voice:
          default: false
          description: It speaks text by itself, so there is no reference signal for its echo.
          title: Own Voice
          type: boolean
        sets_volume:
          default: true
          description: A request's `volume` changes its voice. An adapter states this of the robot's own
            voice.
          title: Sets Volume
          type: boolean
        sets_pace:
          default: true
          description: The same for `pace`. Both are true wherever Rapport's voice speaks, or none does.
          title: Sets Pace
          type: boolean
        own_hearing:
          default: false
          description: It recognises speech by itself, so it gives turns instead of audio.
          title: Own Hearing
          type: boolean
        echo_cancelled:
          default: false
          description: Its own speech is already removed from the microphone's audio.
          title: Echo Cancelled
          type: boolean
        arm:
          default: false
          description: It can point.
          title: Arm
          type: boolean
        demonstrates:
          default: []
          description: The exercises that it can show with its own body.
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          maxItems: 200
          title: Demonstrates
          type: array
        joints:
          default: []
          description: The joints that can be read and sent a trajectory, by their names in its URDF.
          items:
            maxLength: 2000
            type: string
          maxItems: 200
          title: Joints
          type: array
        touch:
          default: false
          description: A touch on its head stops it.
          title: Touch
          type: boolean
      title: Capabilities
      type: object
    CaptionShown:
      description: 'A line of the conversation, safe to show: PINs are masked.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        who:
          enum:
          - robot
          - user
          title: Who
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
        action:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: What the robot does with the line, such as `NEXT_EXERCISE` or `STOP_ROUTINE`.
          title: Action
      required:
      - robot
      - who
      - text
      title: CaptionShown
      type: object
    CatalogueGiven:
      description: The exercises by name, and the templates.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        exercises:
          default: []
          items:
            $ref: '#/components/schemas/Offered'
          title: Exercises
          type: array
        templates:
          default: []
          items:
            $ref: '#/components/schemas/Template'
          title: Templates
          type: array
      required:
      - robot
      title: CatalogueGiven
      type: object
    CatalogueRequested:
      description: What can be prescribed? Answered by `CatalogueGiven`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: CatalogueRequested
      type: object
    ChangeMade:
      description: The change is committed, unless it was refused.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: None if there is no such person.
          title: Person
        refused:
          anyOf:
          - maxLength: 2000
            type: string
          - type: 'null'
          default: null
          title: Refused
        badge:
          anyOf:
          - maxLength: 100000
            type: string
          - type: 'null'
          default: null
          description: A new badge, as SVG.
          title: Badge
      required:
      - robot
      title: ChangeMade
      type: object
    ChangeRequested:
      description: Staff change something of a person. Answered by `ChangeMade`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        change:
          enum:
          - pin
          - badge
          - no_badge
          - restrict
          - correct
          - withdraw
          - note
          - strike
          title: Change
          type: string
        pin:
          anyOf:
          - pattern: ^[0-9]{4}$
            type: string
          - type: 'null'
          default: null
          title: Pin
        target:
          default: ''
          description: What to `restrict`, the fact to `correct` or `withdraw`, or the activity to `strike`.
          maxLength: 2000
          title: Target
          type: string
        text:
          default: ''
          description: The reason for a restriction or a withdrawal, or the new `note`.
          maxLength: 2000
          title: Text
          type: string
        correction:
          anyOf:
          - $ref: '#/components/schemas/Correction'
          - type: 'null'
          default: null
      required:
      - robot
      - person
      - change
      title: ChangeRequested
      type: object
    Chart:
      description: A person's page for a clinician.
      properties:
        overview:
          $ref: '#/components/schemas/Overview'
        prescription:
          anyOf:
          - $ref: '#/components/schemas/Prescription'
          - type: 'null'
          default: null
          description: The latest, though it may not have started.
        exercises:
          description: The names of those in `versions`.
          patternProperties:
            ^[A-Za-z0-9_-]{1,64}$:
              maxLength: 2000
              type: string
          title: Exercises
          type: object
        versions:
          default: []
          description: The latest 30, newest first.
          items:
            $ref: '#/components/schemas/Version'
          title: Versions
          type: array
        suggestions:
          default: []
          items:
            $ref: '#/components/schemas/Suggestion'
          title: Suggestions
          type: array
        tests:
          default: []
          description: The latest 30, newest first.
          items:
            $ref: '#/components/schemas/Screening'
          title: Tests
          type: array
        restrictions:
          default: []
          items:
            maxLength: 2000
            type: string
          title: Restrictions
          type: array
        needs:
          $ref: '#/components/schemas/Needs'
        details:
          $ref: '#/components/schemas/Details'
      required:
      - overview
      - needs
      - details
      title: Chart
      type: object
    ChartGiven:
      description: None if there is no such person.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        chart:
          anyOf:
          - $ref: '#/components/schemas/Chart'
          - type: 'null'
          default: null
      required:
      - robot
      title: ChartGiven
      type: object
    ChartRequested:
      description: Answered by `ChartGiven`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
      required:
      - robot
      - person
      title: ChartRequested
      type: object
    ClockMoved:
      description: A scenario lets time pass. Ignored unless the `simulation` setting is on.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        offset_s:
          description: Seconds ahead of the real time.
          title: Offset S
          type: number
      required:
      - robot
      - offset_s
      title: ClockMoved
      type: object
    Concern:
      description: What staff should know of a person, and look into.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        kind:
          description: '`namesake`: they enrolled under a name that was in use, and may be that person.
            Of a

            programme: days were `missed`, the `pain` score rose, or the `review` date has passed.'
          enum:
          - fall
          - symptom
          - illness
          - distress
          - absence
          - namesake
          - missed
          - pain
          - review
          title: Kind
          type: string
        words:
          default: ''
          description: The person's own. Empty for a guest, and for what the robot noticed by itself.
          maxLength: 2000
          title: Words
          type: string
        pauses:
          default: false
          description: No exercise until it is reviewed.
          title: Pauses
          type: boolean
        alerted:
          default: false
          description: An alert was raised for it too.
          title: Alerted
          type: boolean
      required:
      - time
      - kind
      title: Concern
      type: object
    ConcernEntry:
      description: A concern as the desk shows it.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        kind:
          description: '`namesake`: they enrolled under a name that was in use, and may be that person.
            Of a

            programme: days were `missed`, the `pain` score rose, or the `review` date has passed.'
          enum:
          - fall
          - symptom
          - illness
          - distress
          - absence
          - namesake
          - missed
          - pain
          - review
          title: Kind
          type: string
        words:
          default: ''
          description: The person's own. Empty for a guest, and for what the robot noticed by itself.
          maxLength: 2000
          title: Words
          type: string
        pauses:
          default: false
          description: No exercise until it is reviewed.
          title: Pauses
          type: boolean
        alerted:
          default: false
          description: An alert was raised for it too.
          title: Alerted
          type: boolean
        person:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          title: Person
        name:
          anyOf:
          - maxLength: 100
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: Both are none for a guest.
          title: Name
        robot:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          title: Robot
        about:
          default: ''
          description: What the robot noticed, where there are no words of the person's.
          maxLength: 2000
          title: About
          type: string
        namesakes:
          default: []
          description: For a `namesake`, the other people of that name.
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: Namesakes
          type: array
        reviewed:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          title: Reviewed
        reviewed_by:
          default: ''
          maxLength: 2000
          title: Reviewed By
          type: string
        note:
          default: ''
          description: What the reviewer wrote.
          maxLength: 2000
          title: Note
          type: string
      required:
      - time
      - kind
      title: ConcernEntry
      type: object
    ConcernRaised:
      description: 'Keep this for the staff. Answered by `MemoryWritten`.


        One that came before the person was known is raised again, under its id, with who it is.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: None for a guest, whose words are not kept.
          title: Person
        concern:
          $ref: '#/components/schemas/Concern'
        claimed:
          anyOf:
          - maxLength: 100
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: 'The name that a guest gave without its PIN. It is not kept, but a pause then holds
            for

            everyone of that name too.'
          title: Claimed
      required:
      - robot
      - concern
      title: ConcernRaised
      type: object
    ConcernsListed:
      description: 'Up to 200: those that wait for a review, then the others, each newest first.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        concerns:
          items:
            $ref: '#/components/schemas/ConcernEntry'
          title: Concerns
          type: array
        waiting:
          description: How many have not been reviewed.
          title: Waiting
          type: integer
      required:
      - robot
      - concerns
      - waiting
      title: ConcernsListed
      type: object
    ConcernsRequested:
      description: Answered by `ConcernsListed`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: Only theirs.
          title: Person
      required:
      - robot
      title: ConcernsRequested
      type: object
    Condition:
      description: What is left out follows the site's settings.
      properties:
        mode:
          anyOf:
          - enum:
            - scripted
            - adaptive
            type: string
          - type: 'null'
          default: null
          title: Mode
        personalised:
          default: true
          description: Without it the robot knows only the restrictions that staff entered, and keeps
            nothing.
          title: Personalised
          type: boolean
        without:
          default: []
          description: The explainer's parts that are switched off.
          items:
            enum:
            - profile
            - rules
            - log
            type: string
          title: Without
          type: array
      title: Condition
      type: object
    Consent:
      properties:
        time:
          title: Time
          type: number
        wording:
          description: The question that the person said yes to.
          maxLength: 2000
          title: Wording
          type: string
        by:
          anyOf:
          - maxLength: 2000
            type: string
          - type: 'null'
          default: null
          description: Who consented on their behalf, as staff recorded it.
          title: By
      required:
      - time
      - wording
      title: Consent
      type: object
    Correction:
      description: A fact as it should be, in the person's words as staff have them.
      properties:
        subject:
          maxLength: 2000
          title: Subject
          type: string
        value:
          maxLength: 2000
          title: Value
          type: string
        words:
          maxLength: 2000
          title: Words
          type: string
      required:
      - subject
      - value
      - words
      title: Correction
      type: object
    Decision:
      description: One thing that the robot said or did, and why.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        rule:
          description: The behaviour rule that it followed, from kg/rules/coach.yaml.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Rule
          type: string
        said:
          maxLength: 2000
          title: Said
          type: string
        action:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          title: Action
        details:
          description: The particulars that the rule was applied to, such as the exercise or the body
            part.
          patternProperties:
            ^[A-Za-z0-9_-]{1,64}$:
              maxLength: 2000
              type: string
          title: Details
          type: object
        percepts:
          default: []
          items:
            $ref: '#/components/schemas/Percept'
          title: Percepts
          type: array
        decided_by:
          default: rules
          enum:
          - rules
          - model
          title: Decided By
          type: string
        relations:
          default: []
          items:
            $ref: '#/components/schemas/Relation'
          title: Relations
          type: array
        proposal:
          anyOf:
          - $ref: '#/components/schemas/Proposal'
          - type: 'null'
          default: null
        edits:
          default: []
          items:
            $ref: '#/components/schemas/Edit'
          title: Edits
          type: array
      required:
      - time
      - rule
      - said
      title: Decision
      type: object
    DecisionMade:
      description: The record that the explainer answers from.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        decision:
          $ref: '#/components/schemas/Decision'
      required:
      - robot
      - decision
      title: DecisionMade
      type: object
    DecisionsRecalled:
      description: Oldest first.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        decisions:
          items:
            $ref: '#/components/schemas/Decision'
          title: Decisions
          type: array
      required:
      - robot
      - decisions
      title: DecisionsRecalled
      type: object
    DecisionsRequested:
      description: A person's latest decision records. Answered by `DecisionsRecalled`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        limit:
          default: 200
          maximum: 500
          minimum: 1
          title: Limit
          type: integer
        since:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          title: Since
        until:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          title: Until
      required:
      - robot
      - person
      title: DecisionsRequested
      type: object
    DemonstrationRequested:
      description: Show an exercise that the robot `demonstrates`. Answered by `MotionFinished`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        speech:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: 'The `SpeechRequested` that it goes with: it begins with that line and is held
            to its end.'
          title: Speech
        exercise:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Exercise
          type: string
      required:
      - robot
      - exercise
      title: DemonstrationRequested
      type: object
    Details:
      description: What the norms of the outcome tests go by.
      properties:
        born:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          title: Born
        sex:
          anyOf:
          - enum:
            - female
            - male
            type: string
          - type: 'null'
          default: null
          title: Sex
      title: Details
      type: object
    DismissalRequested:
      description: Take an unclear turn off the list. It stays in its visit. Answered by `ChangeMade`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        turn:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Turn
          type: string
      required:
      - robot
      - turn
      title: DismissalRequested
      type: object
    Dose:
      description: The set of a prescription that an `Activity` was.
      properties:
        prescription:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Prescription
          type: string
        item:
          description: Its place among the items.
          minimum: 0
          title: Item
          type: integer
        set:
          minimum: 1
          title: Set
          type: integer
        side:
          anyOf:
          - enum:
            - left
            - right
            type: string
          - type: 'null'
          default: null
          title: Side
        prescribed:
          description: Repetitions, or seconds.
          title: Prescribed
          type: number
      required:
      - prescription
      - item
      - set
      - prescribed
      title: Dose
      type: object
    Dossier:
      description: A person's page at the desk. Each list is newest first, and cut to what an event holds.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        name:
          maxLength: 100
          minLength: 1
          title: Name
          type: string
        visits:
          title: Visits
          type: integer
        last_visit:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          title: Last Visit
        pin:
          title: Pin
          type: boolean
        badge:
          title: Badge
          type: boolean
        consents:
          items:
            $ref: '#/components/schemas/Consent'
          title: Consents
          type: array
        summary:
          maxLength: 2000
          title: Summary
          type: string
        note:
          description: The end of the summary, which a language model or the staff wrote.
          maxLength: 2000
          title: Note
          type: string
        facts:
          items:
            $ref: '#/components/schemas/FactEntry'
          title: Facts
          type: array
        series:
          items:
            $ref: '#/components/schemas/Series'
          title: Series
          type: array
        workout:
          anyOf:
          - $ref: '#/components/schemas/Workout'
          - type: 'null'
          default: null
        history:
          items:
            $ref: '#/components/schemas/VisitEntry'
          title: History
          type: array
      required:
      - id
      - name
      - visits
      - pin
      - badge
      - consents
      - summary
      - note
      - facts
      - series
      - history
      title: Dossier
      type: object
    DossierGiven:
      description: None if there is no such person.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        dossier:
          anyOf:
          - $ref: '#/components/schemas/Dossier'
          - type: 'null'
          default: null
        subjects:
          default: []
          description: Some of what a restriction may name.
          items:
            maxLength: 2000
            type: string
          title: Subjects
          type: array
      required:
      - robot
      title: DossierGiven
      type: object
    DossierRequested:
      description: Answered by `DossierGiven`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
      required:
      - robot
      - person
      title: DossierRequested
      type: object
    Edit:
      description: One change that the verifier made to a proposal.
      properties:
        check:
          description: The check that failed, such as `absent_object` or `dose`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Check
          type: string
        before:
          maxLength: 2000
          title: Before
          type: string
        after:
          description: Empty where it was dropped.
          maxLength: 2000
          title: After
          type: string
      required:
      - check
      - before
      - after
      title: Edit
      type: object
    EmotionSensed:
      description: One channel's estimate. The dialogue fuses the channels.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        channel:
          enum:
          - face
          - voice
          - words
          title: Channel
          type: string
        scores:
          additionalProperties:
            type: number
          description: Probabilities that add up to 1.
          propertyNames:
            enum:
            - neutral
            - happy
            - sad
            - angry
            - fearful
            - disgusted
            - surprised
          title: Scores
          type: object
      required:
      - robot
      - channel
      - scores
      title: EmotionSensed
      type: object
    EnrolmentRequested:
      description: Remember a new person, who has consented. Answered by `IdentityChecked`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        name:
          maxLength: 100
          minLength: 1
          title: Name
          type: string
        pin:
          pattern: ^[0-9]{4}$
          title: Pin
          type: string
        consent:
          $ref: '#/components/schemas/Consent'
      required:
      - robot
      - name
      - pin
      - consent
      title: EnrolmentRequested
      type: object
    EntryRequested:
      description: Staff enter whichever of these is given. Answered by `ChangeMade`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        by:
          maxLength: 2000
          minLength: 1
          title: By
          type: string
        needs:
          anyOf:
          - $ref: '#/components/schemas/Needs'
          - type: 'null'
          default: null
        details:
          anyOf:
          - $ref: '#/components/schemas/Details'
          - type: 'null'
          default: null
        assessment:
          anyOf:
          - $ref: '#/components/schemas/Assessment'
          - type: 'null'
          default: null
        wrong_assessment:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of one to remove.
          title: Wrong Assessment
      required:
      - robot
      - person
      - by
      title: EntryRequested
      type: object
    ErasureRequested:
      description: Forget this person altogether. Answered by `MemoryWritten`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
      required:
      - robot
      - person
      title: ErasureRequested
      type: object
    EventNoted:
      description: The dialogue has the turn or the fall that is its `cause`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: EventNoted
      type: object
    ExamplesListed:
      description: 'Every filed example of the site, oldest first, without names. It replaces any earlier
        list.


        It is also sent when memory-profiler starts or regains the broker, and when the list changes.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        examples:
          items:
            $ref: '#/components/schemas/FiledExample'
          maxItems: 2000
          title: Examples
          type: array
      required:
      - robot
      - examples
      title: ExamplesListed
      type: object
    ExamplesRequested:
      description: For the whole site. Answered by `ExamplesListed`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: ExamplesRequested
      type: object
    ExerciseCheck:
      description: How one frame compares with the exercise that is expected.
      properties:
        exercise:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Exercise
          type: string
        matched:
          description: The person is in the pose, or part-way through a repetition.
          title: Matched
          type: boolean
        cue:
          anyOf:
          - maxLength: 2000
            type: string
          - type: 'null'
          default: null
          description: What to tell them if not, as a sentence.
          title: Cue
        reps:
          default: 0
          description: Repetitions since this exercise became the expected one.
          title: Reps
          type: integer
        range_of_motion:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          description: How far the main joint moved in the last repetition, in degrees.
          title: Range Of Motion
      required:
      - exercise
      - matched
      title: ExerciseCheck
      type: object
    ExpectationSet:
      description: 'What perception should listen and look for, from now on.


        Sent as the question begins, and again with each `RobotAnnounced`. `visit` is none, and

        `expect` is `wake`, while the robot sleeps.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        expect:
          enum:
          - wake
          - open
          - yes-no
          - digits
          - name
          title: Expect
          type: string
        hints:
          default: []
          description: 'Words that are likely: known names, or the names of exercises.'
          items:
            maxLength: 2000
            type: string
          maxItems: 500
          title: Hints
          type: array
        patience:
          default: 1.0
          description: This person's factor on every wait for the end of a turn.
          maximum: 4
          minimum: 0.5
          title: Patience
          type: number
        exercise:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The exercise that is being done.
          title: Exercise
        side:
          anyOf:
          - enum:
            - left
            - right
            type: string
          - type: 'null'
          default: null
          description: 'The person''s own side that it is done with: the limb that moves, the leg that
            is stood on,

            or the foot in front. With none, either side counts.'
          title: Side
      required:
      - robot
      - expect
      title: ExpectationSet
      type: object
    ExplanationContinued:
      description: The next sentence of an answer that a model is writing. It has passed the check.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
      required:
      - robot
      - text
      title: ExplanationContinued
      type: object
    ExplanationGiven:
      description: An answer from the record. It is the last event that a request causes.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        answer:
          description: The whole answer.
          maxLength: 2000
          title: Answer
          type: string
        streamed:
          default: 0
          description: How many characters at its start went ahead as `ExplanationContinued`.
          title: Streamed
          type: integer
        topics:
          default: []
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: Topics
          type: array
        detail:
          default: full
          enum:
          - brief
          - full
          title: Detail
          type: string
        evidence:
          default: []
          description: The log lines, or the ids of the decisions, that it rests on.
          items:
            maxLength: 2000
            type: string
          title: Evidence
          type: array
        rules:
          default: []
          description: The rules that it rests on, each as `set.rule`.
          items:
            maxLength: 2000
            type: string
          title: Rules
          type: array
        sure:
          description: False when the record holds nothing that fits.
          title: Sure
          type: boolean
        written_by:
          default: rules
          enum:
          - rules
          - model
          title: Written By
          type: string
      required:
      - robot
      - answer
      - sure
      title: ExplanationGiven
      type: object
    ExplanationRequested:
      description: A question about what the robot did. Answered by `ExplanationGiven`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        question:
          maxLength: 2000
          title: Question
          type: string
        person:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: Who asks, once their PIN is right. Without it, only this visit's record is read.
          title: Person
        follow_up:
          anyOf:
          - enum:
            - more
            - shorter
            - knew
            type: string
          - type: 'null'
          default: null
          description: Not a new question, but "tell me more", "shorter" or "I knew that" about the last
            answer.
          title: Follow Up
        listeners:
          default: []
          description: Other known people who hear the answer.
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          maxItems: 20
          title: Listeners
          type: array
        strangers:
          default: false
          description: Someone unknown hears it too.
          title: Strangers
          type: boolean
        stream:
          default: false
          description: Send a model's sentences as `ExplanationContinued`, as soon as each has been checked.
          title: Stream
          type: boolean
        without:
          default: []
          description: 'Parts to switch off for this answer, besides those of the settings: a study''s
            condition.'
          items:
            enum:
            - profile
            - rules
            - log
            type: string
          maxItems: 3
          title: Without
          type: array
        at:
          anyOf:
          - exclusiveMaximum: 100000000000.0
            minimum: 0
            type: number
          - type: 'null'
          default: null
          description: Answer as of this past moment, in Unix seconds.
          title: At
      required:
      - robot
      - question
      title: ExplanationRequested
      type: object
    ExportGiven:
      description: Pieces belong together only if their digests are the same.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        size:
          description: Of the whole; 0 if there is no such person.
          title: Size
          type: integer
        digest:
          default: ''
          maxLength: 2000
          title: Digest
          type: string
      required:
      - robot
      - size
      title: ExportGiven
      type: object
    ExportRequested:
      description: A piece of what `rapport people export` writes. Answered by `ExportGiven`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        offset:
          default: 0
          description: In bytes.
          minimum: 0
          title: Offset
          type: integer
      required:
      - robot
      - person
      title: ExportRequested
      type: object
    Exposure:
      description: A time that a person met one topic of the robot's behaviour.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        topic:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Topic
          type: string
        kind:
          description: They asked, handled an alarm, used an app, or said what they thought of an answer.
          enum:
          - question
          - alarm
          - use
          - knew
          - more
          - shorter
          title: Kind
          type: string
        question:
          default: ''
          maxLength: 2000
          title: Question
          type: string
        answer:
          default: ''
          maxLength: 2000
          title: Answer
          type: string
        summary:
          default: ''
          description: What the log showed at that moment.
          maxLength: 2000
          title: Summary
          type: string
      required:
      - time
      - topic
      - kind
      title: Exposure
      type: object
    ExposureReported:
      description: Add to what a person knows of the robot. Answered by `MemoryWritten`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        exposures:
          items:
            $ref: '#/components/schemas/Exposure'
          maxItems: 50
          minItems: 1
          title: Exposures
          type: array
      required:
      - robot
      - person
      - exposures
      title: ExposureReported
      type: object
    ExposuresRecalled:
      description: The latest 20 of each topic, oldest first.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        exposures:
          items:
            $ref: '#/components/schemas/Exposure'
          title: Exposures
          type: array
      required:
      - robot
      - exposures
      title: ExposuresRecalled
      type: object
    ExposuresRequested:
      description: What does this person know of the robot? Answered by `ExposuresRecalled`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
      required:
      - robot
      - person
      title: ExposuresRequested
      type: object
    Fact:
      description: 'Something that the person said of themselves. A newer one of the same kind and subject

        supersedes it.'
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        kind:
          description: '`complaint`, `restriction`, `goal`, `level`, `equipment`, `like`, `preference`,

            `report` (of what they did between visits) or `news` (from small talk).'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Kind
          type: string
        subject:
          description: Such as `knee`, the preferences `patience`, `volume` and `pace`, or a topic of
            news.
          maxLength: 2000
          title: Subject
          type: string
        value:
          description: Such as `sore`, `healed`, `yes` or `no`. `retracted` withdraws the fact before
            it.
          maxLength: 2000
          title: Value
          type: string
        words:
          description: The person's own words, or the staff's note.
          maxLength: 2000
          title: Words
          type: string
        source:
          default: person
          description: Nothing that the person says supersedes a fact from staff.
          enum:
          - person
          - staff
          title: Source
          type: string
      required:
      - time
      - kind
      - subject
      - value
      - words
      title: Fact
      type: object
    FactEntry:
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        kind:
          description: '`complaint`, `restriction`, `goal`, `level`, `equipment`, `like`, `preference`,

            `report` (of what they did between visits) or `news` (from small talk).'
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Kind
          type: string
        subject:
          description: Such as `knee`, the preferences `patience`, `volume` and `pace`, or a topic of
            news.
          maxLength: 2000
          title: Subject
          type: string
        value:
          description: Such as `sore`, `healed`, `yes` or `no`. `retracted` withdraws the fact before
            it.
          maxLength: 2000
          title: Value
          type: string
        words:
          description: The person's own words, or the staff's note.
          maxLength: 2000
          title: Words
          type: string
        source:
          default: person
          description: Nothing that the person says supersedes a fact from staff.
          enum:
          - person
          - staff
          title: Source
          type: string
        state:
          enum:
          - holds
          - superseded
          - withdrawn
          - overruled
          - retraction
          title: State
          type: string
        sentence:
          default: ''
          description: The fact in plain words, where its subject and value alone would say little.
          maxLength: 2000
          title: Sentence
          type: string
        choices:
          default: []
          description: The values that staff may correct it to. With none, any words will do.
          items:
            maxLength: 2000
            type: string
          title: Choices
          type: array
      required:
      - time
      - kind
      - subject
      - value
      - words
      - state
      title: FactEntry
      type: object
    FallResent:
      description: The same fall again, every 2 s until an `EventNoted`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        sure:
          default: true
          description: Otherwise they are on the floor, perhaps by choice, and are asked before staff
            are called.
          title: Sure
          type: boolean
      required:
      - robot
      title: FallResent
      type: object
    FallSeen:
      description: The person has fallen. Between visits too, unless `[vision] falls_between_visits` is
        off.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        sure:
          default: true
          description: Otherwise they are on the floor, perhaps by choice, and are asked before staff
            are called.
          title: Sure
          type: boolean
      required:
      - robot
      title: FallSeen
      type: object
    FiledExample:
      description: What staff say that some words mean.
      properties:
        label:
          description: An act as an example file names it, such as `pain denied`.
          maxLength: 60
          minLength: 1
          title: Label
          type: string
        text:
          maxLength: 300
          minLength: 1
          title: Text
          type: string
        reply:
          anyOf:
          - enum:
            - 'yes'
            - 'no'
            - unsure
            type: string
          - type: 'null'
          default: null
          description: Set for the label `answer`, and for no other.
          title: Reply
      required:
      - label
      - text
      title: FiledExample
      type: object
    FilingRequested:
      description: File an unclear turn, in place of any earlier example of it. Answered by `ChangeMade`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        turn:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Turn
          type: string
        label:
          maxLength: 2000
          title: Label
          type: string
        text:
          anyOf:
          - maxLength: 2000
            type: string
          - type: 'null'
          default: null
          description: By default, the turn's own words.
          title: Text
        reply:
          anyOf:
          - enum:
            - 'yes'
            - 'no'
            - unsure
            type: string
          - type: 'null'
          default: null
          title: Reply
      required:
      - robot
      - turn
      - label
      title: FilingRequested
      type: object
    ForgettingRequested:
      description: Erase what this person said on one subject. Answered by `MemoryWritten`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        facts:
          default: []
          description: Facts of theirs on it. Each goes with its history, and with the turns that told
            it.
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          maxItems: 300
          title: Facts
          type: array
        terms:
          default: []
          description: Words that name the subject, such as `knee`. Whatever else holds one of them goes
            too.
          items:
            maxLength: 2000
            type: string
          maxItems: 50
          title: Terms
          type: array
      required:
      - robot
      - person
      title: ForgettingRequested
      type: object
    FrameCaptured:
      description: A camera frame. `time` is when it was taken.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        mirrored:
          default: false
          description: The camera flips left and right.
          title: Mirrored
          type: boolean
      required:
      - robot
      title: FrameCaptured
      type: object
    HearingChanged:
      description: 'The microphone''s sound stopped arriving during a visit, or came back.


        When it stops, the gateway itself halts the robot and tells the person. While that lasts, this

        is sent again with each line that is to be said.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        working:
          title: Working
          type: boolean
      required:
      - robot
      - working
      title: HearingChanged
      type: object
    HeartbeatSent:
      description: The dialogue is alive. Sent every 0.5 s for a robot that can move, which halts without
        it.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: HeartbeatSent
      type: object
    HoldProgressed:
      description: How long the pose has been held, by the frames' timestamps.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        exercise:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Exercise
          type: string
        held_s:
          title: Held S
          type: number
        target_s:
          title: Target S
          type: number
      required:
      - robot
      - exercise
      - held_s
      - target_s
      title: HoldProgressed
      type: object
    IdentityChecked:
      description: '`unknown` stands for a wrong name, a wrong PIN and a lock alike, so it reveals nothing.


        `guessable` refuses a new PIN such as 1234. No outcome depends on another person''s PIN.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        outcome:
          enum:
          - known
          - enrolled
          - changed
          - unknown
          - guessable
          - unavailable
          title: Outcome
          type: string
        profile:
          anyOf:
          - $ref: '#/components/schemas/Profile'
          - type: 'null'
          default: null
      required:
      - robot
      - outcome
      title: IdentityChecked
      type: object
    IdentityClaimed:
      description: Someone gave a name and a PIN. Answered by `IdentityChecked`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        name:
          maxLength: 100
          minLength: 1
          title: Name
          type: string
        pin:
          pattern: ^[0-9]{4}$
          title: Pin
          type: string
      required:
      - robot
      - name
      - pin
      title: IdentityClaimed
      type: object
    LandmarksCaptured:
      description: A skeleton that was found elsewhere, taken in place of a frame.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        landmarks:
          description: In MediaPipe's order.
          items:
            maxItems: 4
            minItems: 4
            prefixItems:
            - type: number
            - type: number
            - type: number
            - type: number
            type: array
          maxItems: 33
          minItems: 33
          title: Landmarks
          type: array
        aspect:
          default: 1.3333333333333333
          description: The picture's width over its height.
          exclusiveMaximum: 10
          exclusiveMinimum: 0.1
          title: Aspect
          type: number
      required:
      - robot
      - landmarks
      title: LandmarksCaptured
      type: object
    Listing:
      description: A person as a list shows them.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        name:
          maxLength: 100
          minLength: 1
          title: Name
          type: string
        visits:
          title: Visits
          type: integer
        last_visit:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          title: Last Visit
        pin:
          title: Pin
          type: boolean
        badge:
          title: Badge
          type: boolean
      required:
      - id
      - name
      - visits
      - pin
      - badge
      title: Listing
      type: object
    LogEntry:
      description: A line of a robot's behaviour log. What the journal keeps is never about a person.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        source:
          default: ''
          maxLength: 2000
          title: Source
          type: string
        level:
          default: info
          enum:
          - debug
          - info
          - warning
          - error
          title: Level
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
        count:
          default: 1
          description: How many like lines it stands for.
          minimum: 1
          title: Count
          type: integer
      required:
      - robot
      - text
      title: LogEntry
      type: object
    LogKept:
      description: The high-level events among the lines are in the journal.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        kept:
          description: How many there were, with repeats folded.
          title: Kept
          type: integer
        refused:
          anyOf:
          - maxLength: 2000
            type: string
          - type: 'null'
          default: null
          description: Why they were not all stored.
          title: Refused
        retry:
          default: false
          description: The fault is not in the lines, so send them again.
          title: Retry
          type: boolean
      required:
      - robot
      - kept
      title: LogKept
      type: object
    LogLine:
      properties:
        time:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          description: Unix seconds. By default, when it arrives.
          title: Time
        source:
          default: ''
          maxLength: 2000
          title: Source
          type: string
        level:
          default: info
          enum:
          - debug
          - info
          - warning
          - error
          title: Level
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
      required:
      - text
      title: LogLine
      type: object
    LogReported:
      description: Several lines of a robot's log at once. Answered by `LogKept`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        entries:
          default: []
          items:
            $ref: '#/components/schemas/LogLine'
          maxItems: 200
          title: Entries
          type: array
        lines:
          default: []
          description: Lines as a console prints them, or JSON objects, for the explainer to read.
          items:
            maxLength: 2000
            type: string
          maxItems: 200
          title: Lines
          type: array
      required:
      - robot
      title: LogReported
      type: object
    Measures:
      description: What the dialogue counted during one visit.
      properties:
        duration_s:
          title: Duration S
          type: number
        turns:
          title: Turns
          type: integer
        holds_completed:
          description: Holds, and sets of repetitions.
          title: Holds Completed
          type: integer
        verifier_edits:
          title: Verifier Edits
          type: integer
        questions_why:
          title: Questions Why
          type: integer
        delays_s:
          default: []
          description: From the end of each answered turn to the first sound of the reply.
          items:
            type: number
          maxItems: 1000
          title: Delays S
          type: array
      required:
      - duration_s
      - turns
      - holds_completed
      - verifier_edits
      - questions_why
      title: Measures
      type: object
    MemoriesRecalled:
      description: Best first, without the turns of the visit that asks.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        memories:
          items:
            $ref: '#/components/schemas/Memory'
          title: Memories
          type: array
      required:
      - robot
      - memories
      title: MemoriesRecalled
      type: object
    Memory:
      properties:
        id:
          maxLength: 2000
          title: Id
          type: string
        time:
          title: Time
          type: number
        kind:
          enum:
          - turn
          - advice
          - fact
          - workout
          title: Kind
          type: string
        speaker:
          default: ''
          description: '`robot`, `user`, or the name in an imported turn.'
          maxLength: 2000
          title: Speaker
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
        relevant:
          default: true
          description: It shares a word with the question or is near it in meaning; else it only fills
            the list.
          title: Relevant
          type: boolean
      required:
      - id
      - time
      - kind
      - text
      title: Memory
      type: object
    MemoryWriteRequested:
      description: Add to the visit of a person who has consented. Answered by `MemoryWritten`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        started:
          title: Started
          type: number
        ended:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          title: Ended
        turns:
          default: []
          items:
            $ref: '#/components/schemas/Turn'
          title: Turns
          type: array
        facts:
          default: []
          items:
            $ref: '#/components/schemas/Fact'
          title: Facts
          type: array
        activities:
          default: []
          items:
            $ref: '#/components/schemas/Activity'
          title: Activities
          type: array
        decisions:
          default: []
          items:
            $ref: '#/components/schemas/Decision'
          title: Decisions
          type: array
        workouts:
          default: []
          items:
            $ref: '#/components/schemas/Workout'
          title: Workouts
          type: array
        ratings:
          default: []
          items:
            $ref: '#/components/schemas/Rating'
          title: Ratings
          type: array
        assessments:
          default: []
          items:
            $ref: '#/components/schemas/Assessment'
          title: Assessments
          type: array
      required:
      - robot
      - person
      - started
      title: MemoryWriteRequested
      type: object
    MemoryWritten:
      description: The change is committed, or can never be, so the sender stops repeating it.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        refused:
          anyOf:
          - maxLength: 2000
            type: string
          - type: 'null'
          default: null
          description: Why it was not stored, such as an unknown person.
          title: Refused
      required:
      - robot
      title: MemoryWritten
      type: object
    MetricsReported:
      description: One replica's metrics.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        service:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Service
          type: string
        replica:
          description: Its host's name, which for a container is the start of its id, and its process
            id.
          maxLength: 2000
          title: Replica
          type: string
      required:
      - robot
      - service
      - replica
      title: MetricsReported
      type: object
    MetricsRequested:
      description: Prometheus has asked the console. Each replica answers with `MetricsReported`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: MetricsRequested
      type: object
    ModeSet:
      description: The operator chooses how this robot coaches, from now until dialogue-manager restarts.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        mode:
          enum:
          - scripted
          - adaptive
          title: Mode
          type: string
      required:
      - robot
      - mode
      title: ModeSet
      type: object
    Moment:
      description: One line of a visit's timeline.
      properties:
        id:
          maxLength: 2000
          title: Id
          type: string
        time:
          title: Time
          type: number
        who:
          default: user
          description: '`user`, `robot`, the speaker of an imported turn, or empty for an activity.'
          maxLength: 2000
          title: Who
          type: string
        text:
          default: ''
          maxLength: 20000
          title: Text
          type: string
        decision:
          anyOf:
          - $ref: '#/components/schemas/Decision'
          - type: 'null'
          default: null
        activity:
          anyOf:
          - $ref: '#/components/schemas/Activity'
          - type: 'null'
          default: null
      required:
      - id
      - time
      title: Moment
      type: object
    MotionFinished:
      description: A motion is over. Every request gets one, even if it never started.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        request:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Request
          type: string
        outcome:
          description: '`refused` before it moved, `failed` by the robot''s account or its silence, or
            `stopped`.'
          enum:
          - finished
          - refused
          - failed
          - stopped
          title: Outcome
          type: string
        reason:
          default: ''
          description: Why it did not finish, for the operator.
          maxLength: 2000
          title: Reason
          type: string
      required:
      - robot
      - request
      - outcome
      title: MotionFinished
      type: object
    MotionStarted:
      description: The robot has begun to move.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        request:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Request
          type: string
      required:
      - robot
      - request
      title: MotionStarted
      type: object
    NamesListed:
      description: The names of those who visited last. They steer recognition and are never said or shown.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        names:
          items:
            maxLength: 100
            minLength: 1
            type: string
          maxItems: 500
          title: Names
          type: array
      required:
      - robot
      - names
      title: NamesListed
      type: object
    NamesRequested:
      description: Which names should the recogniser expect? Answered by `NamesListed`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: NamesRequested
      type: object
    Needs:
      description: What staff have set for a person. The dialogue gets them as facts.
      properties:
        volume:
          anyOf:
          - enum:
            - quietest
            - quieter
            - normal
            - louder
            - loudest
            type: string
          - type: 'null'
          default: null
          title: Volume
        pace:
          anyOf:
          - enum:
            - slowest
            - slower
            - normal
            - faster
            - fastest
            type: string
          - type: 'null'
          default: null
          title: Pace
        captions:
          default: false
          title: Captions
          type: boolean
        poor_sight:
          default: false
          title: Poor Sight
          type: boolean
        short_steps:
          default: false
          title: Short Steps
          type: boolean
        wheelchair:
          default: false
          title: Wheelchair
          type: boolean
        walking_aid:
          default: false
          title: Walking Aid
          type: boolean
        name:
          anyOf:
          - maxLength: 100
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: What they like to be called.
          title: Name
      title: Needs
      type: object
    NudgeRequested:
      description: Turn one joint a little, and back, as a check. Answered by `MotionFinished`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        speech:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: 'The `SpeechRequested` that it goes with: it begins with that line and is held
            to its end.'
          title: Speech
      required:
      - robot
      title: NudgeRequested
      type: object
    ObjectsSeen:
      description: All the objects that are steadily in view.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        objects:
          items:
            $ref: '#/components/schemas/SeenObject'
          title: Objects
          type: array
      required:
      - robot
      - objects
      title: ObjectsSeen
      type: object
    Offered:
      description: An exercise that can be prescribed.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        name:
          maxLength: 2000
          title: Name
          type: string
        kind:
          enum:
          - hold
          - reps
          title: Kind
          type: string
        amount:
          description: Its usual repetitions, or seconds.
          title: Amount
          type: number
        sided:
          default: false
          title: Sided
          type: boolean
      required:
      - id
      - name
      - kind
      - amount
      title: Offered
      type: object
    Outcome:
      description: One of a participant's steps. With neither measures nor answers, it was skipped.
      properties:
        step:
          maximum: 10000
          minimum: 0
          title: Step
          type: integer
        time:
          title: Time
          type: number
        measures:
          anyOf:
          - $ref: '#/components/schemas/Measures'
          - type: 'null'
          default: null
        answers:
          anyOf:
          - maxProperties: 100
            patternProperties:
              ^[A-Za-z0-9_-]{1,64}$:
                anyOf:
                - type: integer
                - maxLength: 2000
                  type: string
            type: object
          - type: 'null'
          default: null
          title: Answers
      required:
      - step
      - time
      title: Outcome
      type: object
    Overview:
      description: A person's row in the home's table.
      properties:
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        name:
          maxLength: 100
          minLength: 1
          title: Name
          type: string
        prescription:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          title: Prescription
        review:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          title: Review
        tally:
          $ref: '#/components/schemas/Tally'
        last_session:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          default: null
          title: Last Session
        pain:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          description: The latest score.
          title: Pain
        attention:
          default: []
          description: Why a clinician should look.
          items:
            maxLength: 2000
            type: string
          title: Attention
          type: array
        suggestions:
          default: 0
          title: Suggestions
          type: integer
      required:
      - person
      - name
      - tally
      title: Overview
      type: object
    OverviewGiven:
      description: Everyone with a programme, as far as an event holds. Those who need attention come
        first.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        rows:
          items:
            $ref: '#/components/schemas/Overview'
          title: Rows
          type: array
        total:
          title: Total
          type: integer
      required:
      - robot
      - rows
      - total
      title: OverviewGiven
      type: object
    OverviewRequested:
      description: The home's table, over the last 28 days. Answered by `OverviewGiven`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: OverviewRequested
      type: object
    Participant:
      properties:
        code:
          description: The pseudonym, such as `P07`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Code
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        order:
          description: Their conditions.
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: Order
          type: array
        outcomes:
          default: []
          items:
            $ref: '#/components/schemas/Outcome'
          title: Outcomes
          type: array
        shown_at:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The robot whose screen shows their next questionnaire.
          title: Shown At
      required:
      - code
      - person
      - order
      title: Participant
      type: object
    ParticipantAdmitted:
      description: It starts a visit under this condition, unless the robot is in a visit.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        study:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Study
          type: string
        step:
          title: Step
          type: integer
        condition:
          $ref: '#/components/schemas/Condition'
        profile:
          $ref: '#/components/schemas/Profile'
      required:
      - robot
      - study
      - step
      - condition
      - profile
      title: ParticipantAdmitted
      type: object
    PausesListed:
      description: 'Whether someone who should not exercise may be back unrecognised. It answers `VisitStarted`.


        It counts the concerns of the last 12 hours at this robot that pause and are not reviewed.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        of_a_guest:
          default: false
          description: One is a guest's.
          title: Of A Guest
          type: boolean
        alerted:
          default: false
          description: One, whoever's it is, came with an alert.
          title: Alerted
          type: boolean
      required:
      - robot
      title: PausesListed
      type: object
    PeopleListed:
      description: The first 500, by name.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        people:
          items:
            $ref: '#/components/schemas/Listing'
          title: People
          type: array
        total:
          title: Total
          type: integer
      required:
      - robot
      - people
      - total
      title: PeopleListed
      type: object
    PeopleRequested:
      description: Who is remembered? Answered by `PeopleListed`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        search:
          default: ''
          description: A part of a name, or the start of an id.
          maxLength: 2000
          title: Search
          type: string
      required:
      - robot
      title: PeopleRequested
      type: object
    Percept:
      description: Something that a decision rested on.
      properties:
        source:
          enum:
          - speech
          - camera
          - memory
          - clock
          - mood
          - robot
          title: Source
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
        time:
          title: Time
          type: number
      required:
      - source
      - text
      - time
      title: Percept
      type: object
    PersonAdmitted:
      description: Known without a PIN. It starts their visit, unless the robot is with someone already.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        by:
          enum:
          - staff
          - badge
          title: By
          type: string
        profile:
          $ref: '#/components/schemas/Profile'
      required:
      - robot
      - by
      - profile
      title: PersonAdmitted
      type: object
    PersonErased:
      description: Whoever holds something of this person in passing lets it go.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
      required:
      - robot
      - person
      title: PersonErased
      type: object
    PersonFound:
      description: Everyone who has that name.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        people:
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: People
          type: array
      required:
      - robot
      - people
      title: PersonFound
      type: object
    PersonRequested:
      description: An operator's tool looks someone up by name or id. Answered by `PersonFound`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        name:
          maxLength: 100
          minLength: 1
          title: Name
          type: string
        create:
          default: false
          description: Add them, without a PIN, if there is nobody of that name.
          title: Create
          type: boolean
      required:
      - robot
      - name
      title: PersonRequested
      type: object
    PinChangeRequested:
      description: Someone who has given their PIN chooses another. Answered by `IdentityChecked`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        pin:
          pattern: ^[0-9]{4}$
          title: Pin
          type: string
      required:
      - robot
      - person
      - pin
      title: PinChangeRequested
      type: object
    PointingRequested:
      description: Point at an object that is in view. Answered by `MotionFinished`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        speech:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: 'The `SpeechRequested` that it goes with: it begins with that line and is held
            to its end.'
          title: Speech
        label:
          maxLength: 2000
          title: Label
          type: string
        position:
          anyOf:
          - maxItems: 3
            minItems: 3
            prefixItems:
            - type: number
            - type: number
            - type: number
            type: array
          - type: 'null'
          default: null
          description: Metres in the robot's base frame, where that is known.
          title: Position
      required:
      - robot
      - label
      title: PointingRequested
      type: object
    PoseSeen:
      description: The person in one frame. `time` is the frame's.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        present:
          title: Present
          type: boolean
        poses:
          default: []
          description: The held exercises that the frame matches.
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: Poses
          type: array
        checkable:
          default: []
          description: The exercises whose joints are all in view.
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: Checkable
          type: array
        unseen:
          default: []
          description: Parts of the body that are out of view, such as `feet` or `legs`.
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: Unseen
          type: array
        check:
          anyOf:
          - $ref: '#/components/schemas/ExerciseCheck'
          - type: 'null'
          default: null
        others:
          default: 0
          description: Other people in view, up to 3. Counted every 2 s; during an exercise the count
            stands.
          minimum: 0
          title: Others
          type: integer
        landmarks:
          default: []
          items:
            maxItems: 4
            minItems: 4
            prefixItems:
            - type: number
            - type: number
            - type: number
            - type: number
            type: array
          maxItems: 33
          title: Landmarks
          type: array
      required:
      - robot
      - present
      title: PoseSeen
      type: object
    PrescribingRequested:
      description: Give each of these people a new version, or none of them. Answered by `ChangeMade`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        people:
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          maxItems: 200
          minItems: 1
          title: People
          type: array
        prescription:
          anyOf:
          - $ref: '#/components/schemas/Prescription'
          - type: 'null'
          default: null
          description: None ends their programmes.
        by:
          maxLength: 2000
          minLength: 1
          title: By
          type: string
        note:
          default: ''
          maxLength: 2000
          title: Note
          type: string
      required:
      - robot
      - people
      - by
      title: PrescribingRequested
      type: object
    Prescription:
      properties:
        id:
          description: Each version has its own.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        prescriber:
          maxLength: 2000
          title: Prescriber
          type: string
        start:
          format: date
          title: Start
          type: string
        review:
          format: date
          title: Review
          type: string
        days:
          items:
            enum:
            - mon
            - tue
            - wed
            - thu
            - fri
            - sat
            - sun
            type: string
          maxItems: 7
          minItems: 1
          title: Days
          type: array
        items:
          items:
            $ref: '#/components/schemas/rapport__events__programme__Item'
          maxItems: 40
          minItems: 1
          title: Items
          type: array
      required:
      - prescriber
      - start
      - review
      - days
      - items
      title: Prescription
      type: object
    Profile:
      description: What the dialogue needs of a person. It is what the cache holds.
      properties:
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        name:
          maxLength: 100
          minLength: 1
          title: Name
          type: string
        visits:
          default: 0
          description: Earlier visits.
          title: Visits
          type: integer
        last_visit:
          anyOf:
          - $ref: '#/components/schemas/VisitSummary'
          - type: 'null'
          default: null
        facts:
          default: []
          description: Those that nothing has superseded, oldest first.
          items:
            $ref: '#/components/schemas/Fact'
          title: Facts
          type: array
        summary:
          default: ''
          description: The earlier visits, in at most 800 characters.
          maxLength: 2000
          title: Summary
          type: string
        workouts:
          default: []
          description: The latest 20, oldest first.
          items:
            $ref: '#/components/schemas/Workout'
          title: Workouts
          type: array
        progress:
          default: []
          items:
            $ref: '#/components/schemas/Progress'
          title: Progress
          type: array
        concerns:
          default: []
          description: Those that nobody has reviewed, oldest first.
          items:
            $ref: '#/components/schemas/Concern'
          title: Concerns
          type: array
        prescription:
          anyOf:
          - $ref: '#/components/schemas/Prescription'
          - type: 'null'
          default: null
        prescribed_today:
          default: []
          description: The sets of it that earlier visits had today, by the local calendar.
          items:
            $ref: '#/components/schemas/Activity'
          title: Prescribed Today
          type: array
        adherence:
          anyOf:
          - $ref: '#/components/schemas/Adherence'
          - type: 'null'
          default: null
        assessments:
          default: []
          description: The first and the latest of each test and variant, oldest first.
          items:
            $ref: '#/components/schemas/Assessment'
          title: Assessments
          type: array
      required:
      - person
      - name
      title: Profile
      type: object
    Progress:
      description: What the camera has measured of one exercise, over all earlier visits.
      properties:
        exercise:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Exercise
          type: string
        times:
          description: On how many visits it was done.
          title: Times
          type: integer
        first:
          description: The most repetitions, or seconds held, on the first of them.
          title: First
          type: number
        latest:
          description: The same on the latest.
          title: Latest
          type: number
      required:
      - exercise
      - times
      - first
      - latest
      title: Progress
      type: object
    ProgressListed:
      description: It leaves out the visit that asks.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        name:
          anyOf:
          - maxLength: 100
            minLength: 1
            type: string
          - type: 'null'
          default: null
          description: None if there is no such person.
          title: Name
        visits:
          default: 0
          title: Visits
          type: integer
        series:
          default: []
          description: The exercise that was done last comes first.
          items:
            $ref: '#/components/schemas/Series'
          title: Series
          type: array
      required:
      - robot
      title: ProgressListed
      type: object
    ProgressRequested:
      description: What a person's own screen may show. Answered by `ProgressListed`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
      required:
      - robot
      - person
      title: ProgressRequested
      type: object
    ProgressionAccepted:
      description: A clinician takes a suggestion, if it still stands. Answered by `ChangeMade`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        prescription:
          description: The version that they were looking at.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Prescription
          type: string
        item:
          minimum: 0
          title: Item
          type: integer
        by:
          maxLength: 2000
          minLength: 1
          title: By
          type: string
      required:
      - robot
      - person
      - prescription
      - item
      - by
      title: ProgressionAccepted
      type: object
    Proposal:
      description: What a language model proposed, before the verifier saw it.
      properties:
        action:
          anyOf:
          - maxLength: 2000
            type: string
          - type: 'null'
          default: null
          title: Action
        said:
          default: ''
          maxLength: 2000
          title: Said
          type: string
      title: Proposal
      type: object
    Protocol:
      description: A study file with its questionnaires. It is fixed when the first participant is assigned.
      properties:
        title:
          maxLength: 100
          minLength: 1
          title: Title
          type: string
        consent:
          maxLength: 2000
          title: Consent
          type: string
        design:
          enum:
          - within
          - between
          title: Design
          type: string
        conditions:
          patternProperties:
            ^[A-Za-z0-9_-]{1,64}$:
              $ref: '#/components/schemas/Condition'
          title: Conditions
          type: object
        visits:
          default: 1
          description: In each condition.
          title: Visits
          type: integer
        after_each:
          default: []
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: After Each
          type: array
        at_end:
          default: []
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: At End
          type: array
        seed:
          default: 0
          title: Seed
          type: integer
        questionnaires:
          patternProperties:
            ^[A-Za-z0-9_-]{1,64}$:
              $ref: '#/components/schemas/Questionnaire'
          title: Questionnaires
          type: object
      required:
      - title
      - consent
      - design
      - conditions
      title: Protocol
      type: object
    Questionnaire:
      properties:
        title:
          maxLength: 100
          minLength: 1
          title: Title
          type: string
        instructions:
          default: ''
          maxLength: 2000
          title: Instructions
          type: string
        points:
          default: 5
          description: Ratings run from 1 to this.
          maximum: 11
          minimum: 2
          title: Points
          type: integer
        centred:
          default: false
          description: The middle rating scores 0.
          title: Centred
          type: boolean
        interval:
          default: t
          description: The distribution behind the confidence interval of a mean.
          enum:
          - t
          - normal
          title: Interval
          type: string
        items:
          items:
            $ref: '#/components/schemas/rapport__events__study__Item'
          maxItems: 100
          minItems: 1
          title: Items
          type: array
        scales:
          additionalProperties:
            items:
              pattern: ^[A-Za-z0-9_-]{1,64}$
              type: string
            type: array
          description: Each is the mean of these items.
          propertyNames:
            maxLength: 100
            minLength: 1
          title: Scales
          type: object
        benchmarks:
          additionalProperties:
            additionalProperties:
              maxItems: 4
              minItems: 4
              prefixItems:
              - type: number
              - type: number
              - type: number
              - type: number
              type: array
            propertyNames:
              maxLength: 100
              minLength: 1
            type: object
          description: 'By edition and scale, what a mean must exceed to be excellent, good, above average
            and

            below average.'
          propertyNames:
            maxLength: 100
            minLength: 1
          title: Benchmarks
          type: object
        note:
          default: ''
          description: What an analyst must know.
          maxLength: 2000
          title: Note
          type: string
        source:
          default: ''
          description: What to cite, and the terms of its wording.
          maxLength: 2000
          title: Source
          type: string
      required:
      - title
      - items
      title: Questionnaire
      type: object
    QuestionnaireOffered:
      description: It says nothing of the participant or their condition.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        ticket:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          title: Ticket
        questionnaire:
          anyOf:
          - $ref: '#/components/schemas/Questionnaire'
          - type: 'null'
          default: null
      required:
      - robot
      title: QuestionnaireOffered
      type: object
    QuestionnaireRequested:
      description: What should this robot's screen ask? Answered by `QuestionnaireOffered`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: QuestionnaireRequested
      type: object
    Rating:
      description: What a person said after a programme session. Either may have gone unanswered.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        effort:
          anyOf:
          - maximum: 10
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Effort
        pain:
          anyOf:
          - maximum: 10
            minimum: 0
            type: integer
          - type: 'null'
          default: null
          title: Pain
      required:
      - time
      title: Rating
      type: object
    RecallRequested:
      description: Search a person's past by word, meaning and date. Answered by `MemoriesRecalled`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        question:
          maxLength: 2000
          title: Question
          type: string
        limit:
          default: 10
          maximum: 50
          minimum: 1
          title: Limit
          type: integer
      required:
      - robot
      - person
      - question
      title: RecallRequested
      type: object
    RecognitionClosed:
      description: An utterance is over, and its audio is to be let go.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        utterance:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Utterance
          type: string
        accepted:
          default: false
          description: It became a `TurnEnded`.
          title: Accepted
          type: boolean
      required:
      - robot
      - utterance
      title: RecognitionClosed
      type: object
    RecognitionRequested:
      description: 'One stt replica is to recognise this utterance. Sent again if no transcript comes.


        An utterance is the speech of a turn, or of the part that reopens it.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        utterance:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Utterance
          type: string
        expect:
          enum:
          - wake
          - open
          - yes-no
          - digits
          - name
          title: Expect
          type: string
        hints:
          default: []
          items:
            maxLength: 2000
            type: string
          maxItems: 500
          title: Hints
          type: array
        local:
          default: false
          description: It is probably not meant for the robot, so it must not leave the box.
          title: Local
          type: boolean
      required:
      - robot
      - utterance
      - expect
      title: RecognitionRequested
      type: object
    RecordingCaptured:
      description: The next part of a visit whose person agreed to it. Answered by `MemoryWritten`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        recording:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Recording
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        started:
          title: Started
          type: number
        part:
          maximum: 1000000
          minimum: 0
          title: Part
          type: integer
      required:
      - robot
      - recording
      - person
      - started
      - part
      title: RecordingCaptured
      type: object
    RecordingDiscarded:
      description: The person has taken back their consent. Answered by `MemoryWritten`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        recording:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Recording
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
      required:
      - robot
      - recording
      - person
      title: RecordingDiscarded
      type: object
    Relation:
      description: One edge of the knowledge that a decision used.
      properties:
        subject:
          maxLength: 2000
          title: Subject
          type: string
        relation:
          maxLength: 2000
          title: Relation
          type: string
        object:
          maxLength: 2000
          title: Object
          type: string
        source:
          default: graph
          enum:
          - graph
          - conceptnet
          title: Source
          type: string
      required:
      - subject
      - relation
      - object
      title: Relation
      type: object
    RelayClosed:
      description: A relayed body has left.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: RelayClosed
      type: object
    RelayHeard:
      description: Its microphone. `time` is that of the last sample.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        rate:
          default: 16000
          description: Samples a second.
          maximum: 192000
          minimum: 8000
          title: Rate
          type: integer
        channels:
          default: 1
          maximum: 8
          minimum: 1
          title: Channels
          type: integer
        encoding:
          default: s16
          enum:
          - s16
          - f32
          title: Encoding
          type: string
      required:
      - robot
      title: RelayHeard
      type: object
    RelayHushed:
      description: It must drop the sound that it has not played yet.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: RelayHushed
      type: object
    RelayOpened:
      description: A relayed body is there. Repeated every 2 s.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        capabilities:
          $ref: '#/components/schemas/Capabilities'
      required:
      - robot
      - capabilities
      title: RelayOpened
      type: object
    RelaySaw:
      description: Its camera.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        mirrored:
          default: false
          description: The camera flips left and right.
          title: Mirrored
          type: boolean
      required:
      - robot
      title: RelaySaw
      type: object
    RelayTyped:
      description: Its keyboard.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
      required:
      - robot
      - text
      title: RelayTyped
      type: object
    RelayVoiced:
      description: Sound for its speaker, paced in real time. It follows on from what is still playing.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        rate:
          default: 16000
          description: Samples a second.
          maximum: 192000
          minimum: 8000
          title: Rate
          type: integer
        channels:
          default: 1
          maximum: 8
          minimum: 1
          title: Channels
          type: integer
        encoding:
          default: s16
          enum:
          - s16
          - f32
          title: Encoding
          type: string
      required:
      - robot
      title: RelayVoiced
      type: object
    RelayWarningRequested:
      description: The sound of the line `brain_away`, for a page to keep. Answered by `RelayWarningVoiced`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: RelayWarningRequested
      type: object
    RelayWarningVoiced:
      description: One clause of what a page plays by itself when it loses Rapport in a visit.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        rate:
          default: 16000
          description: Samples a second.
          maximum: 192000
          minimum: 8000
          title: Rate
          type: integer
        channels:
          default: 1
          maximum: 8
          minimum: 1
          title: Channels
          type: integer
        encoding:
          default: s16
          enum:
          - s16
          - f32
          title: Encoding
          type: string
        part:
          minimum: 0
          title: Part
          type: integer
        parts:
          maximum: 100
          minimum: 1
          title: Parts
          type: integer
      required:
      - robot
      - part
      - parts
      title: RelayWarningVoiced
      type: object
    ReportRequested:
      description: A piece of what `rapport programme report` writes. Answered by `ExportGiven`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: None for the home's table.
          title: Person
        form:
          default: html
          enum:
          - html
          - csv
          - fhir
          title: Form
          type: string
        offset:
          default: 0
          description: In bytes.
          minimum: 0
          title: Offset
          type: integer
      required:
      - robot
      title: ReportRequested
      type: object
    ReviewRequested:
      description: Staff have looked into a concern. Answered by `ChangeMade`. The first review stands.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        concern:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Concern
          type: string
        by:
          maxLength: 2000
          minLength: 1
          title: By
          type: string
        note:
          default: ''
          maxLength: 2000
          title: Note
          type: string
      required:
      - robot
      - concern
      - by
      title: ReviewRequested
      type: object
    RobotAnnounced:
      description: A robot is there. Repeated every 2 s, so that a service that starts late learns of
        it.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        capabilities:
          $ref: '#/components/schemas/Capabilities'
        idle:
          default: false
          description: It has nothing to say, so any speech that is still awaited was lost on the way.
          title: Idle
          type: boolean
      required:
      - robot
      - capabilities
      title: RobotAnnounced
      type: object
    RobotLost:
      description: The link to a robot has gone.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        reason:
          default: ''
          maxLength: 2000
          title: Reason
          type: string
      required:
      - robot
      title: RobotLost
      type: object
    RobotStopped:
      description: Speech and motion were halted, on a `StopRequested` or a touch on the robot's head.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        source:
          enum:
          - voice
          - touch
          - console
          title: Source
          type: string
        fault:
          default: ''
          description: Set if the robot did not confirm it, and so may still be moving.
          maxLength: 2000
          title: Fault
          type: string
      required:
      - robot
      - source
      title: RobotStopped
      type: object
    RobotTaken:
      description: A replica has taken a robot on, or has the broker back. Events may have been lost.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        service:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Service
          type: string
      required:
      - robot
      - service
      title: RobotTaken
      type: object
    SceneShown:
      description: Where the visit stands. Sent when it changes, and again with each `RobotAnnounced`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        mode:
          enum:
          - scripted
          - adaptive
          title: Mode
          type: string
        person:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: Who it is, once they are known.
          title: Person
        attempt:
          anyOf:
          - $ref: '#/components/schemas/Attempt'
          - type: 'null'
          default: null
        choices:
          default: []
          description: Answers besides yes and no that a screen may offer. Each is understood when it
            is typed.
          items:
            maxLength: 2000
            type: string
          maxItems: 6
          title: Choices
          type: array
      required:
      - robot
      - mode
      title: SceneShown
      type: object
    Screening:
      description: An outcome test beside its norm. It is screening, and no diagnosis.
      properties:
        assessment:
          $ref: '#/components/schemas/Assessment'
        name:
          maxLength: 2000
          title: Name
          type: string
        result:
          maxLength: 2000
          title: Result
          type: string
        reading:
          maxLength: 2000
          title: Reading
          type: string
        flagged:
          default: false
          title: Flagged
          type: boolean
        limit:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          description: The score that the norm asks for.
          title: Limit
      required:
      - assessment
      - name
      - result
      - reading
      title: Screening
      type: object
    SeenObject:
      properties:
        label:
          maxLength: 2000
          title: Label
          type: string
        score:
          title: Score
          type: number
        xyxy:
          anyOf:
          - maxItems: 4
            minItems: 4
            prefixItems:
            - type: number
            - type: number
            - type: number
            - type: number
            type: array
          - type: 'null'
          default: null
          description: Its box in pixels; none for an object at a fixed position.
          title: Xyxy
        position:
          anyOf:
          - maxItems: 3
            minItems: 3
            prefixItems:
            - type: number
            - type: number
            - type: number
            type: array
          - type: 'null'
          default: null
          description: Metres in the robot's base frame, where the camera is calibrated.
          title: Position
      required:
      - label
      - score
      title: SeenObject
      type: object
    Series:
      description: The best that the camera measured of one exercise, on each of its latest 12 visits.
      properties:
        exercise:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Exercise
          type: string
        name:
          maxLength: 2000
          title: Name
          type: string
        unit:
          enum:
          - reps
          - seconds
          title: Unit
          type: string
        times:
          description: On how many visits it was measured.
          title: Times
          type: integer
        values:
          description: Oldest first.
          items:
            type: number
          title: Values
          type: array
      required:
      - exercise
      - name
      - unit
      - times
      - values
      title: Series
      type: object
    ServiceReported:
      description: A replica is running. Sent as it starts, at a `ServicesCalled`, and on NATS every second.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        service:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Service
          type: string
        instance:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Instance
          type: string
        simulation:
          default: false
          description: It follows `ClockMoved`.
          title: Simulation
          type: boolean
        robots:
          default: []
          description: Those whose lease it holds.
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: Robots
          type: array
        standby:
          default: []
          description: Those that it could take over.
          items:
            pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          title: Standby
          type: array
        leaving:
          default: false
          description: It has stopped, and its robots are free.
          title: Leaving
          type: boolean
      required:
      - robot
      - service
      - instance
      title: ServiceReported
      type: object
    ServicesCalled:
      description: Who is there?
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: ServicesCalled
      type: object
    SpeechCancelled:
      description: Stop speaking now and drop what is queued.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: SpeechCancelled
      type: object
    SpeechCaptured:
      description: 'The next audio of an utterance, at 16 kHz, with echo removed and long pauses shortened.


        Every stt replica keeps it until `RecognitionClosed`, so that any of them can take over.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        rate:
          default: 16000
          description: Samples a second.
          maximum: 192000
          minimum: 8000
          title: Rate
          type: integer
        channels:
          default: 1
          maximum: 8
          minimum: 1
          title: Channels
          type: integer
        encoding:
          default: s16
          enum:
          - s16
          - f32
          title: Encoding
          type: string
        utterance:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Utterance
          type: string
        pause:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          description: 'Set if a pause follows: its number. Answered by `SpeechTranscribed`.'
          title: Pause
      required:
      - robot
      - utterance
      title: SpeechCaptured
      type: object
    SpeechDictated:
      description: 'The operator speaks for the robot: it says this as it is, in a visit or between visits.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
      required:
      - robot
      - text
      title: SpeechDictated
      type: object
    SpeechFinished:
      description: A request is over, even if it never started. It is said again if the request is.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        request:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Request
          type: string
        spoken:
          description: The part of the text that was played.
          maxLength: 2000
          title: Spoken
          type: string
        interrupted:
          default: false
          title: Interrupted
          type: boolean
        fault:
          default: ''
          description: Why the robot could not say it, if that is what cut it short.
          maxLength: 2000
          title: Fault
          type: string
      required:
      - robot
      - request
      - spoken
      title: SpeechFinished
      type: object
    SpeechForeseen:
      description: Fixed lines that are worth synthesising ahead, the most urgent first. None is personal.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        lines:
          items:
            maxLength: 2000
            type: string
          maxItems: 1000
          title: Lines
          type: array
      required:
      - robot
      - lines
      title: SpeechForeseen
      type: object
    SpeechPaused:
      description: Fall silent, because the person may be interrupting. A cancel or a resume follows.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: SpeechPaused
      type: object
    SpeechPrepared:
      description: Every line that was foreseen is ready to play. It answers each `SpeechForeseen`, once
        so.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: SpeechPrepared
      type: object
    SpeechRequested:
      description: Say this, after whatever was requested before. An id is spoken once.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
        pace:
          default: 1.0
          description: Speed, relative to the voice's setting.
          maximum: 2.0
          minimum: 0.5
          title: Pace
          type: number
        volume:
          default: 1.0
          description: Loudness, as a factor on the site's setting. It holds for this request only.
          maximum: 2.0
          minimum: 0.25
          title: Volume
          type: number
      required:
      - robot
      - text
      title: SpeechRequested
      type: object
    SpeechResumed:
      description: 'It was no interruption: carry on.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: SpeechResumed
      type: object
    SpeechStarted:
      description: The first sound of a request has left for the speaker.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        request:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Request
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
      required:
      - robot
      - request
      - text
      title: SpeechStarted
      type: object
    SpeechTranscribed:
      description: All the words of an utterance so far. They may hold a PIN.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        utterance:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Utterance
          type: string
        pause:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          description: The pause that it answers; none for an interim result.
          title: Pause
        text:
          maxLength: 2000
          title: Text
          type: string
        confidence:
          default: 1.0
          maximum: 1
          minimum: 0
          title: Confidence
          type: number
        failed:
          default: false
          description: No recogniser could do it.
          title: Failed
          type: boolean
      required:
      - robot
      - utterance
      - text
      title: SpeechTranscribed
      type: object
    StaffRequested:
      description: 'The profile of a member of staff, made if need be. Answered by `ChangeMade`.


        It is never that of a visitor who has the same name.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        name:
          maxLength: 100
          minLength: 1
          title: Name
          type: string
      required:
      - robot
      - name
      title: StaffRequested
      type: object
    StaffStandingBy:
      description: A member of staff is beside the person, from now until the visit ends or they say not.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        present:
          default: true
          title: Present
          type: boolean
        by:
          default: ''
          maxLength: 2000
          title: By
          type: string
      required:
      - robot
      title: StaffStandingBy
      type: object
    StatusChanged:
      description: What the robot is doing. Sent again with each `RobotAnnounced`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        status:
          enum:
          - asleep
          - listening
          - processing
          - speaking
          title: Status
          type: string
        answered:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the last `TurnEnded` or `TextTyped` that the dialogue took in.
          title: Answered
        asks:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: 'The open question, such as `met_before`, `consent`, `name`, `pin` or `pain_check`.
            It is

            `exercise` while a movement is under way.'
          title: Asks
      required:
      - robot
      - status
      title: StatusChanged
      type: object
    StepRequested:
      description: Act on a participant's next step. Answered by `StudyChanged`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        study:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Study
          type: string
        code:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Code
          type: string
        step:
          description: The step that the researcher saw. If they have moved on, the request is refused.
          title: Step
          type: integer
        action:
          description: '`start` begins a visit at this robot, or shows a questionnaire on its screen.
            `back` discards

            the step before.'
          enum:
          - start
          - skip
          - back
          - withdraw
          title: Action
          type: string
      required:
      - robot
      - study
      - code
      - step
      - action
      title: StepRequested
      type: object
    StopRequested:
      description: 'Halt speech and motion, and empty their queues. The gateway needs no other service
        for it.


        For `site`, every robot stops. Answered by `RobotStopped`.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        source:
          enum:
          - voice
          - touch
          - console
          title: Source
          type: string
      required:
      - robot
      - source
      title: StopRequested
      type: object
    StudiesListed:
      description: The studies that have participants, and how many.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        participants:
          patternProperties:
            ^[A-Za-z0-9_-]{1,64}$:
              type: integer
          title: Participants
          type: object
        tickets:
          description: By robot, the questionnaire that waits on its screen.
          patternProperties:
            ^[A-Za-z0-9_-]{1,64}$:
              pattern: ^[A-Za-z0-9_-]{1,64}$
              type: string
          title: Tickets
          type: object
      required:
      - robot
      - participants
      title: StudiesListed
      type: object
    StudiesRequested:
      description: Answered by `StudiesListed`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: StudiesRequested
      type: object
    StudyChanged:
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        code:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          title: Code
        person:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          title: Person
        refused:
          anyOf:
          - maxLength: 2000
            type: string
          - type: 'null'
          default: null
          title: Refused
        admission:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the `ParticipantAdmitted` that was sent, which `VisitStarted` has as
            its cause.
          title: Admission
      required:
      - robot
      title: StudyChanged
      type: object
    StudyReported:
      description: As many participants as fit a message.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        protocol:
          anyOf:
          - $ref: '#/components/schemas/Protocol'
          - type: 'null'
          default: null
          description: None while the study has nobody.
        participants:
          default: []
          items:
            $ref: '#/components/schemas/Participant'
          title: Participants
          type: array
        more:
          anyOf:
          - type: integer
          - type: 'null'
          default: null
          title: More
      required:
      - robot
      title: StudyReported
      type: object
    StudyRequested:
      description: Answered by `StudyReported`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        study:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Study
          type: string
        after:
          default: 0
          description: The `more` of the last report.
          maximum: 1000000000
          minimum: 0
          title: After
          type: integer
      required:
      - robot
      - study
      title: StudyRequested
      type: object
    Suggestion:
      description: A step up that a clinician may accept. Nothing else ever applies it.
      properties:
        item:
          title: Item
          type: integer
        exercise:
          maxLength: 2000
          title: Exercise
          type: string
        harder:
          $ref: '#/components/schemas/rapport__events__programme__Item'
        change:
          maxLength: 2000
          title: Change
          type: string
        evidence:
          maxLength: 2000
          title: Evidence
          type: string
      required:
      - item
      - exercise
      - harder
      - change
      - evidence
      title: Suggestion
      type: object
    Tally:
      description: Adherence over some days. A day is done with any exercise, and a set only in full.
      properties:
        days_due:
          title: Days Due
          type: integer
        days_done:
          title: Days Done
          type: integer
        sets_prescribed:
          title: Sets Prescribed
          type: integer
        sets_done:
          title: Sets Done
          type: integer
        sets_seen:
          default: 0
          description: Of the sets done, those that the camera saw.
          title: Sets Seen
          type: integer
        days_paused:
          default: 0
          description: Of the days not done, those on which a concern paused exercise.
          title: Days Paused
          type: integer
        other_days:
          default: 0
          description: Days with exercise that were no programme days. They count towards nothing else
            here.
          title: Other Days
          type: integer
      required:
      - days_due
      - days_done
      - sets_prescribed
      - sets_done
      title: Tally
      type: object
    Template:
      properties:
        name:
          maxLength: 2000
          title: Name
          type: string
        about:
          default: ''
          maxLength: 2000
          title: About
          type: string
        days:
          items:
            enum:
            - mon
            - tue
            - wed
            - thu
            - fri
            - sat
            - sun
            type: string
          title: Days
          type: array
        items:
          items:
            $ref: '#/components/schemas/rapport__events__programme__Item'
          title: Items
          type: array
      required:
      - name
      - days
      - items
      title: Template
      type: object
    TextTyped:
      description: The person typed a turn. It may hold a PIN.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
      required:
      - robot
      - text
      title: TextTyped
      type: object
    TimelineGiven:
      description: As many moments as an event holds.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        name:
          anyOf:
          - maxLength: 100
            minLength: 1
            type: string
          - type: 'null'
          default: null
          title: Name
        entry:
          anyOf:
          - $ref: '#/components/schemas/VisitEntry'
          - type: 'null'
          default: null
          description: None if there is no such visit.
        moments:
          default: []
          items:
            $ref: '#/components/schemas/Moment'
          title: Moments
          type: array
        more:
          default: false
          title: More
          type: boolean
      required:
      - robot
      title: TimelineGiven
      type: object
    TimelineRequested:
      description: The timeline of the stored visit that `visit` names. Answered by `TimelineGiven`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        skip:
          default: 0
          minimum: 0
          title: Skip
          type: integer
      required:
      - robot
      - person
      title: TimelineRequested
      type: object
    Turn:
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        who:
          enum:
          - robot
          - user
          title: Who
          type: string
        text:
          description: With PINs masked; for the robot, only what was played.
          maxLength: 2000
          title: Text
          type: string
        advice:
          default: false
          description: The robot's own suggestion. It is never a fact about the person.
          title: Advice
          type: boolean
        unclear:
          default: false
          description: The robot did not understand it, so staff may file it as an example.
          title: Unclear
          type: boolean
        question:
          default: ''
          description: What the robot had asked. It is set only on an unclear turn.
          maxLength: 2000
          title: Question
          type: string
      required:
      - time
      - who
      - text
      title: Turn
      type: object
    TurnDropped:
      description: 'It was no turn after all: noise, an echo or a backchannel.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        turn:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Turn
          type: string
        reason:
          maxLength: 2000
          title: Reason
          type: string
      required:
      - robot
      - turn
      - reason
      title: TurnDropped
      type: object
    TurnEnded:
      description: The person has finished, and this is what they said. It may hold a PIN.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        turn:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Turn
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
        digits:
          default: ''
          description: The digits that were heard, when digits were expected.
          pattern: ^[0-9]{0,32}$
          title: Digits
          type: string
        confidence:
          default: 1.0
          maximum: 1
          minimum: 0
          title: Confidence
          type: number
        speech_ended:
          description: When the last word ended, in Unix seconds. Reply delay runs from here.
          title: Speech Ended
          type: number
        over_speech:
          default: false
          description: It began while the robot was speaking.
          title: Over Speech
          type: boolean
      required:
      - robot
      - turn
      - text
      - speech_ended
      title: TurnEnded
      type: object
    TurnReopened:
      description: 'The person went on just after a `TurnEnded`, so the reply to it is withdrawn.


        Another `TurnEnded` for the same turn follows, with all of its words.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        turn:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Turn
          type: string
      required:
      - robot
      - turn
      title: TurnReopened
      type: object
    TurnResent:
      description: The same turn again, every 2 s until an `EventNoted`. So late, only distress is acted
        on.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        turn:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Turn
          type: string
        text:
          maxLength: 2000
          title: Text
          type: string
        digits:
          default: ''
          description: The digits that were heard, when digits were expected.
          pattern: ^[0-9]{0,32}$
          title: Digits
          type: string
        confidence:
          default: 1.0
          maximum: 1
          minimum: 0
          title: Confidence
          type: number
        speech_ended:
          description: When the last word ended, in Unix seconds. Reply delay runs from here.
          title: Speech Ended
          type: number
        over_speech:
          default: false
          description: It began while the robot was speaking.
          title: Over Speech
          type: boolean
      required:
      - robot
      - turn
      - text
      - speech_ended
      title: TurnResent
      type: object
    TurnStarted:
      description: Someone began to speak. A `TurnEnded` or a `TurnDropped` follows.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        turn:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Turn
          type: string
      required:
      - robot
      - turn
      title: TurnStarted
      type: object
    UnclearListed:
      description: Up to 25, of which the one that was said or filed last comes first.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        turns:
          items:
            $ref: '#/components/schemas/UnclearTurn'
          title: Turns
          type: array
        waiting:
          title: Waiting
          type: integer
        filed:
          description: How many there are of each in all.
          title: Filed
          type: integer
      required:
      - robot
      - turns
      - waiting
      - filed
      title: UnclearListed
      type: object
    UnclearRequested:
      description: The turns that wait to be filed or dismissed. Answered by `UnclearListed`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        filed:
          default: false
          description: Those that are filed instead.
          title: Filed
          type: boolean
        offset:
          default: 0
          maximum: 1000000000
          minimum: 0
          title: Offset
          type: integer
        turn:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: Only this one, whatever has become of it.
          title: Turn
      required:
      - robot
      title: UnclearRequested
      type: object
    UnclearTurn:
      description: A turn that was not understood, as the desk shows it.
      properties:
        id:
          description: Unique in the site, which the turn's own id need not be.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        name:
          maxLength: 100
          minLength: 1
          title: Name
          type: string
        time:
          title: Time
          type: number
        question:
          description: What the robot had asked, if anything.
          maxLength: 2000
          title: Question
          type: string
        words:
          maxLength: 2000
          title: Words
          type: string
        example:
          anyOf:
          - $ref: '#/components/schemas/FiledExample'
          - type: 'null'
          default: null
      required:
      - id
      - person
      - name
      - time
      - question
      - words
      title: UnclearTurn
      type: object
    Version:
      description: One change of a person's programme.
      properties:
        id:
          description: That of its prescription.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        by:
          description: Who saved it, which need not be the prescriber.
          maxLength: 2000
          title: By
          type: string
        note:
          default: ''
          maxLength: 2000
          title: Note
          type: string
        prescription:
          anyOf:
          - $ref: '#/components/schemas/Prescription'
          - type: 'null'
          default: null
          description: None where the programme was ended.
      required:
      - id
      - time
      - by
      title: Version
      type: object
    VisitClosed:
      description: 'The operator ends the visit: the robot says goodbye, and saves it.'
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: VisitClosed
      type: object
    VisitEnded:
      description: The visit is over. Whoever holds something of it in passing lets it go.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        reason:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Reason
          type: string
      required:
      - robot
      - reason
      title: VisitEnded
      type: object
    VisitEntry:
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        robot:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        started:
          title: Started
          type: number
        ended:
          anyOf:
          - type: number
          - type: 'null'
          default: null
          title: Ended
        done:
          default: []
          description: The names of up to ten exercises.
          items:
            maxLength: 2000
            type: string
          title: Done
          type: array
      required:
      - id
      - robot
      - started
      title: VisitEntry
      type: object
    VisitMeasured:
      description: A participant's visit has ended. Answered by `MemoryWritten`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        study:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Study
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
        step:
          maximum: 10000
          minimum: 0
          title: Step
          type: integer
        measures:
          $ref: '#/components/schemas/Measures'
      required:
      - robot
      - study
      - person
      - step
      - measures
      title: VisitMeasured
      type: object
    VisitRequested:
      description: Staff vouch for this person at this robot. Answered by `PersonAdmitted`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        person:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Person
          type: string
      required:
      - robot
      - person
      title: VisitRequested
      type: object
    VisitStarted:
      description: Someone woke the robot.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
      required:
      - robot
      title: VisitStarted
      type: object
    VisitSummary:
      properties:
        started:
          title: Started
          type: number
        activities:
          default: []
          items:
            $ref: '#/components/schemas/Activity'
          title: Activities
          type: array
      required:
      - started
      title: VisitSummary
      type: object
    VoicePlayed:
      description: What the speaker plays, as a reference for its echo. `time` is that of the last sample.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        rate:
          default: 16000
          description: Samples a second.
          maximum: 192000
          minimum: 8000
          title: Rate
          type: integer
        channels:
          default: 1
          maximum: 8
          minimum: 1
          title: Channels
          type: integer
        encoding:
          default: s16
          enum:
          - s16
          - f32
          title: Encoding
          type: string
      required:
      - robot
      title: VoicePlayed
      type: object
    WithdrawalRequested:
      description: Remove a turn's example, so that the turn waits again. Answered by `ChangeMade`.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        turn:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Turn
          type: string
      required:
      - robot
      - turn
      title: WithdrawalRequested
      type: object
    Workout:
      properties:
        id:
          description: A change to a workout keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          title: Time
          type: number
        focus:
          description: What it is for, such as `shoulders` or `balance`.
          maxLength: 2000
          title: Focus
          type: string
        items:
          items:
            $ref: '#/components/schemas/WorkoutItem'
          maxItems: 30
          title: Items
          type: array
      required:
      - time
      - focus
      - items
      title: Workout
      type: object
    WorkoutItem:
      properties:
        exercise:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Exercise
          type: string
        name:
          maxLength: 2000
          title: Name
          type: string
        sets:
          default: 1
          maximum: 10
          minimum: 1
          title: Sets
          type: integer
        reps:
          anyOf:
          - maximum: 200
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Reps
        hold_s:
          anyOf:
          - exclusiveMinimum: 0
            maximum: 600
            type: number
          - type: 'null'
          default: null
          description: A stretch has this in place of `reps`.
          title: Hold S
      required:
      - exercise
      - name
      title: WorkoutItem
      type: object
    WorkoutShown:
      description: A table for the screen. It stays until another comes or the visit ends.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        workout:
          $ref: '#/components/schemas/Workout'
      required:
      - robot
      - workout
      title: WorkoutShown
      type: object
    WriteDelayed:
      description: The request that is its `cause` could not be stored, as on a full disk. Send it again.
      properties:
        id:
          description: Unique. An event that is sent again keeps its id.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        time:
          description: Unix seconds.
          title: Time
          type: number
        robot:
          description: The robot that it is about, or `site`.
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Robot
          type: string
        visit:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The visit that it belongs to.
          title: Visit
        cause:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The id of the event that led to it.
          title: Cause
        trace:
          anyOf:
          - pattern: ^[A-Za-z0-9_-]{1,64}$
            type: string
          - type: 'null'
          default: null
          description: The turn that led to it, however indirectly. It is filled in as the event is published.
          title: Trace
        locale:
          default: en
          description: The language of any text in it.
          maxLength: 16
          title: Locale
          type: string
        on_reserve:
          default: false
          description: The disk is full, but this did fit in the room held back. Staff should still be
            told.
          title: On Reserve
          type: boolean
      required:
      - robot
      title: WriteDelayed
      type: object
    rapport__events__programme__Item:
      description: One exercise of a prescription. It has `reps` or `hold_s`.
      properties:
        exercise:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Exercise
          type: string
        side:
          anyOf:
          - enum:
            - left
            - right
            - each
            type: string
          - type: 'null'
          default: null
          title: Side
        sets:
          default: 1
          description: For each side.
          maximum: 10
          minimum: 1
          title: Sets
          type: integer
        reps:
          anyOf:
          - maximum: 200
            minimum: 1
            type: integer
          - type: 'null'
          default: null
          title: Reps
        hold_s:
          anyOf:
          - exclusiveMinimum: 0
            maximum: 600
            type: number
          - type: 'null'
          default: null
          title: Hold S
        rest_s:
          default: 30
          description: Between two sets.
          maximum: 600
          minimum: 0
          title: Rest S
          type: number
        weight_kg:
          anyOf:
          - exclusiveMinimum: 0
            maximum: 50
            type: number
          - type: 'null'
          default: null
          title: Weight Kg
        support:
          anyOf:
          - enum:
            - two_hands
            - one_hand
            - none
            type: string
          - type: 'null'
          default: null
          title: Support
        supervised:
          default: false
          description: It is led only while staff stand by. An exercise may demand that by itself.
          title: Supervised
          type: boolean
      required:
      - exercise
      title: Item
      type: object
    rapport__events__study__Item:
      description: A rating between two words, or with `open` an answer in words.
      properties:
        id:
          pattern: ^[A-Za-z0-9_-]{1,64}$
          title: Id
          type: string
        text:
          default: ''
          maxLength: 2000
          title: Text
          type: string
        left:
          default: ''
          description: The word at 1.
          maxLength: 2000
          title: Left
          type: string
        right:
          default: ''
          maxLength: 2000
          title: Right
          type: string
        reverse:
          default: false
          description: 1 is the high end of its scale.
          title: Reverse
          type: boolean
        open:
          default: false
          title: Open
          type: boolean
        optional:
          default: false
          description: The screen offers "Does not apply".
          title: Optional
          type: boolean
        also:
          default: []
          description: Other headings that its column may have in a table.
          items:
            maxLength: 2000
            type: string
          title: Also
          type: array
      required:
      - id
      title: Item
      type: object
