/** @type {typeof import("./lesson-en.js").en} */
export const ko = {
  slides: (limit) => `슬라이드는 수업 하나에 ${limit}장까지 넣을 수 있습니다.`,
  stops: (limit) => `장면은 슬라이드 하나에 ${limit}개까지 넣을 수 있습니다.`,
  title: (limit) => `제목은 ${limit}자까지 쓸 수 있습니다.`,
  question: (limit) => `질문은 ${limit}자까지 쓸 수 있습니다.`,
  note: (limit) => `해설은 ${limit}자까지 쓸 수 있습니다.`,
  minutes: (limit) => `슬라이드의 시간(분)은 ${limit} 이하의 정수로 적어 주세요.`,
  bytes: (limit) => `수업이 너무 큽니다. 한도는 ${limit / 1000} kB입니다.`,
  fileBytes: (limit) => `수업 파일이 너무 큽니다. 한도는 ${limit / 1e6} MB입니다.`,
  "no-slides": () => "슬라이드가 없습니다. 슬라이드마다 “## 질문” 줄로 시작해 주세요.",
  "no-puzzle": () => "이 슬라이드에 문제가 빠져 있습니다. 질문 아래에 입력이나 링크를 넣어 주세요.",
  "two-puzzles": () => "여기서 두 번째 문제가 시작됩니다. “## 질문” 줄을 따로 달아 주세요.",
  "open-fence": () => "여기서 시작한 코드 블록(```)이 닫히지 않았습니다.",
  "bad-stop": (_, text) => `이 슬라이드의 문제에는 “${text}” 단계가 없습니다.`,
  "left-out": () => "첫 슬라이드 앞의 글은 제목만 남기고 뺐습니다.",
  unreadable: () => "읽지 못한 글자가 있습니다. 파일을 UTF-8로 다시 저장해 주세요.",
};
